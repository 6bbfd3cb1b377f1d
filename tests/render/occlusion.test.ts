import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { axesOf } from '../../src/camera/viewpoint';
import { fromAngles, IDENTITY } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { rayDistance, type Solid } from '../../src/math/solid';
import { addScaled, AXES, distance, dot, normalize, subtract, vector, ZERO, type Vector } from '../../src/math/vector';
import { makeMesh } from '../../src/render/geometry/to-mesh';
import { cuboid } from '../../src/render/geometry/part';
import { blockersOf } from '../../src/render/scenery/blockers';
import { CulledMesh } from '../../src/render/scenery/culled-mesh';
import { Sight } from '../../src/render/scenery/sight';
import { Zones } from '../../src/render/scenery/zones';

Logger.LogLevels = Logger.ErrorLogLevel;

const LENS = { fov: 90, aspect: 2, near: 0.1, far: 600 };
const AHEAD = { position: ZERO, yaw: 0, pitch: 0 };

function occlusionBy(boxes: Solid[], viewpoint = AHEAD) {
  return new Sight(viewpoint, LENS, new Zones([], [])).occlusionBy(boxes);
}

function wall(x: number, z: number): Solid {
  return { shape: 'box', centre: vector(x, 0, z), rotation: IDENTITY, half: vector(2, 2, 0.1) };
}

test('a point counts as hidden just when it is off the picture, or the ray to it meets the box', () => {
  const random = new Random(1);
  const within = (reach: number): Vector => vector(...AXES.map(() => random.between(-reach, reach)));
  const seen = { off: 0, behind: 0, clear: 0 };
  for (let view = 0; view < 200; view++) {
    const viewpoint = { position: within(50), yaw: random.between(-180, 180), pitch: random.between(-80, 80) };
    const [eye, axes] = [viewpoint.position, axesOf(viewpoint)];
    const box: Solid = {
      shape: 'box',
      centre: addScaled(addScaled(eye, axes[2], 10), within(1), 1),
      rotation: fromAngles(...(AXES.map(() => random.between(-180, 180)) as [number, number, number])),
      half: vector(...AXES.map(() => random.between(1.5, 4))),
    };
    const occlusion = occlusionBy([box], viewpoint);
    const wrong = Array.from({ length: 30 }, () => addScaled(addScaled(eye, axes[2], 14), within(16), 1)).filter(
      (point) => {
        const [x, y, z] = axes.map((axis) => dot(axis, subtract(point, eye)));
        const isBehind = rayDistance(box, eye, normalize(subtract(point, eye))) < distance(point, eye);
        const where = Math.abs(x) > 2 * z || Math.abs(y) > z ? 'off' : isBehind ? 'behind' : 'clear';
        seen[where]++;
        return (occlusion.holding(point, 0) === 0) !== (where === 'clear');
      },
    );
    expect(wrong).toEqual([]);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(200);
});

test('a ball is hidden only if all of it is', () => {
  const occlusion = occlusionBy([wall(0, 5)]);
  expect([3, 4].map((radius) => occlusion.holding(vector(0, 0, 10), radius) !== 0)).toEqual([true, false]);
  expect([1, 3].map((radius) => occlusion.holding(vector(6, 0, 10), -radius) !== 0)).toEqual([false, true]);
});

test('a box that the near plane may cut open hides nothing', () => {
  expect([0.2, 0.5].map((z) => occlusionBy([wall(0, z)]).holding(vector(0, 0, 10), 0) !== 0)).toEqual([false, true]);
});

test('a wall hides its own far side and what is behind it, unless it can be seen through', () => {
  const solid = cuboid([0, 0, 5], [4, 4, 0.4], { material: 'brick', round: 0.1 });
  const points = [vector(0, 0, 4.8), vector(0, 0, 5.2), vector(0, 0, 10), vector(4.1, 0, 10)];
  const hiddenBy = (part) => points.map((point) => occlusionBy(blockersOf([part])).holding(point, 0) !== 0);
  expect(hiddenBy(solid)).toEqual([false, true, true, false]);
  const others = [{ seeThrough: true }, { look: { surface: 'image net' } }, { form: { kind: 'box', side: 0 } }];
  expect(others.flatMap((change) => hiddenBy({ ...solid, ...change }))).not.toContain(true);
});

test('a triangle stays if it shows through the gap between two boxes that hide its corners', () => {
  const engine = new NullEngine();
  const corners = [-3, -1, 10, -2, -1, 10, -3, 1, 10, 3, 0, 10];
  const mesh = makeMesh('sheet', new Scene(engine), { position: [corners, 3] }, [0, 1, 2, 0, 3, 2]);
  let buffer = [0, 1, 2, 0, 3, 2];
  engine.updateDynamicIndexBuffer = (_, indices): void => void (buffer = [...indices]);
  const culled = new CulledMesh(mesh);
  const drawnWith = (boxes: Solid[]): number[] => {
    culled.cull(occlusionBy(boxes), ZERO, AXES);
    return mesh.isVisible ? buffer.slice(0, mesh.subMeshes[0].indexCount) : [];
  };
  expect([[wall(-2.01, 5), wall(2.01, 5)], [wall(0, 5)], [], [wall(-2, 5)]].map(drawnWith)).toEqual([
    [0, 3, 2],
    [],
    [0, 1, 2, 0, 3, 2],
    [0, 3, 2],
  ]);
  culled.cull(undefined, ZERO, AXES);
  expect(buffer.slice(0, mesh.subMeshes[0].indexCount)).toEqual([0, 1, 2, 0, 3, 2]);
});
