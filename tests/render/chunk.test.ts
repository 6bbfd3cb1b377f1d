import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Material } from '@babylonjs/core/Materials/material';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { faceNormal, triangle } from '../../src/math/triangle';
import { dot, subtract, vector, type Vector } from '../../src/math/vector';
import type { Frame } from '../../src/render/frame';
import { lumpSheets } from '../../src/render/geometry/lump';
import { MeshData } from '../../src/render/geometry/mesh-data';
import { part } from '../../src/render/geometry/part';
import { makeMesh } from '../../src/render/geometry/to-mesh';
import { tubeOf } from '../../src/render/materials/see-through';
import { PRESETS } from '../../src/render/presets';
import { Chunk } from '../../src/render/scenery/chunk';
import { cluster } from '../../src/render/scenery/clusters';
import { Sight } from '../../src/render/scenery/sight';
import { OUTDOORS, Zones } from '../../src/render/scenery/zones';

Logger.LogLevels = Logger.ErrorLogLevel;

const LENS = { fov: 58, aspect: 16 / 9, near: 0.1, far: 600 };

test('the far side of a bush is left out, wherever the eye is', () => {
  const bush = part({ kind: 'lump', leafy: true }, [0, 0, 0], [3, 3, 3], { material: 'matte' });
  const [[sheet], data, engine] = [lumpSheets(bush, true, PRESETS.basic.detail), new MeshData(), new NullEngine()];
  const clusters = cluster(sheet, 0, Array<number>(sheet.vertices.length).fill(OUTDOORS));
  data.add(bush, sheet);
  const mesh = makeMesh('bush', new Scene(engine), { position: [data.positions, 3] }, data.indices);
  const chunk = new Chunk(mesh, OUTDOORS, 0, clusters, data.indices);
  const threes = (corners: number[]): number[][] => corners.flatMap((_, i) => (i % 3 ? [] : [corners.slice(i, i + 3)]));
  let drawn: number[][] = [];
  engine.updateDynamicIndexBuffer = (_, indices): void => void (drawn = threes([...indices]));
  const look = (position: Vector, yaw: number, backFaces: boolean): void => {
    const sight = new Sight({ position, yaw, pitch: 0 }, LENS, new Zones([], []));
    chunk.cull({
      sight,
      backFaces,
      smallest: 0,
      wholeMeshes: false,
      occlusion: backFaces ? sight.occlusionBy([]) : undefined,
    });
  };

  const all = threes(data.indices);
  for (let angle = 0; angle < 7; angle += 0.03) {
    const eye = vector(-12 * Math.sin(angle), 1, -12 * Math.cos(angle));
    look(eye, (angle * 180) / Math.PI, true);
    const fronts = all.filter((corners) => {
      const [a, b, c] = corners.map((corner) => sheet.vertices[corner].position);
      return dot(faceNormal(triangle(a, b, c)), subtract(eye, a)) > 0;
    });
    expect(drawn).toEqual(expect.arrayContaining(fronts));
    expect(drawn.length).toBeLessThan(0.65 * all.length);
  }
  look(vector(0, 1, -12), 0, false);
  expect(drawn).toEqual(all);
});

test('slight scenery takes its see-through material only while some of it is in the tube', () => {
  const bush = part({ kind: 'lump', leafy: true }, [0, 0, 0], [3, 3, 3], { material: 'matte' });
  const [[sheet], data, scene] = [
    lumpSheets(bush, true, PRESETS.basic.detail),
    new MeshData(),
    new Scene(new NullEngine()),
  ];
  const clusters = cluster(sheet, 0, Array<number>(sheet.vertices.length).fill(OUTDOORS));
  data.add(bush, sheet);
  const mesh = makeMesh('bush', scene, { position: [data.positions, 3] }, data.indices);
  mesh.material = new Material('see-through', scene);
  const chunk = new Chunk(mesh, OUTDOORS, 0, clusters, data.indices, new Material('solid', scene));
  const viewpoint = { position: vector(0, 1, -12), yaw: 0, pitch: 0 };
  const shownWithPlayerAt = (player: Vector): unknown[] => {
    const frame = { world: { localPlayer: 0 }, poses: { position: () => player }, viewpoint, cullFrom: viewpoint };
    const sight = new Sight(viewpoint, LENS, new Zones([], []));
    chunk.cull({
      sight,
      backFaces: true,
      smallest: 0,
      wholeMeshes: false,
      occlusion: sight.occlusionBy([]),
      inTube: tubeOf(frame as unknown as Frame),
    });
    return scene.meshes.filter(({ isVisible }) => isVisible).map(({ material }) => material?.name);
  };
  const players = [vector(0, 1, 5), vector(0, 1, -6), vector(12, 1, 5)];
  expect(players.map(shownWithPlayerAt)).toEqual([['see-through'], ['solid'], ['solid']]);
});
