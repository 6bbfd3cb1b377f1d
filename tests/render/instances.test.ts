import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Material } from '@babylonjs/core/Materials/material';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { IDENTITY } from '../../src/math/quaternion';
import { add, vector, ZERO } from '../../src/math/vector';
import { Sprites } from '../../src/render/effects/sprites';
import { TransparentBatch } from '../../src/render/effects/transparent-batch';
import { cuboid } from '../../src/render/geometry/part';
import type { Surfaces } from '../../src/render/materials/surfaces';
import { PRESETS } from '../../src/render/presets';
import { withoutSmallParts } from '../../src/render/props/level-of-detail';
import { matrixOf, Props, UNLIT } from '../../src/render/props/props';

Logger.LogLevels = Logger.ErrorLogLevel;

/** In front of a camera that has the origin, where every source mesh stands, far behind it. */
const FAR = vector(0, 0, 510);

function prop(material: Material): void {
  const props = new Props(material.getScene(), { get: () => material } as unknown as Surfaces, PRESETS.basic);
  const parts = [cuboid([0, 0, 0], [1, 1, 1], { material: 'matte' })];
  props.begin();
  props.draw({ key: 'box', parts: () => parts }, matrixOf(FAR, IDENTITY), UNLIT);
  props.end();
}

function particle(material: Material): void {
  const transparent = new TransparentBatch(material.getScene(), [], () => material);
  const [a, b, c] = [vector(1, 0, 0), vector(1, 1, 0), vector(0, 1, 0)].map((side) => add(FAR, side));
  transparent.add([FAR, a, b, c], [1, 1, 1, 1], [1, 1, 1], 1);
  transparent.flush(ZERO);
}

function sprite(material: Material): void {
  const sprites = new Sprites(material, ['place'], 1, 0);
  sprites.add(FAR.x, FAR.y, FAR.z, 1);
  sprites.flush();
}

test.each([
  ['prop', prop],
  ['particle', particle],
  ['sprite', sprite],
])('a %s is drawn while the origin of its source mesh is off screen', (_name, show) => {
  const engine = new NullEngine();
  const scene = new Scene(engine);
  new TargetCamera('view', new Vector3(0, 0, 500), scene).setTarget(new Vector3(FAR.x, FAR.y, FAR.z));
  show(new Material('plain', scene));
  const [source] = scene.meshes;
  let drawn = 0;
  jest.spyOn(source.subMeshes[0], 'render').mockImplementation(() => (drawn++, source.subMeshes[0]));
  scene.render();
  expect([source.isInFrustum(scene.frustumPlanes), drawn]).toEqual([false, 1]);
  engine.dispose();
});

test('from a given eye, a model that looks small is drawn simplified, and one that looks large in full', () => {
  const material = new Material('plain', new Scene(new NullEngine()));
  const scene = material.getScene();
  const props = new Props(scene, { get: () => material } as unknown as Surfaces, PRESETS.basic);
  const paint = { material: 'matte', round: 0.1 } as const;
  const parts = [cuboid([0, 0, 0], [1, 1, 1], paint), cuboid([0, 1, 0], [0.05, 0.05, 0.5], paint)];
  const trianglesAt = (z: number, times: number): number => {
    props.begin(undefined, { eye: vector(), inTube: () => true });
    props.draw({ key: 'box', parts: () => parts }, matrixOf(vector(0, 0, z), IDENTITY, vector(times, 1, 1)), UNLIT);
    props.end();
    return scene.meshes.reduce((sum, mesh) => sum + (mesh.isVisible ? mesh.getTotalIndices() / 3 : 0), 0);
  };
  expect([trianglesAt(5, 1), trianglesAt(20, 1), trianglesAt(50, 1), trianglesAt(50, 40)]).toEqual([216, 24, 12, 216]);
});

test('from afar a long thin bar keeps showing, and so does a thing that is all trifles', () => {
  const [slab, bar, stud] = [
    [1, 1, 0.01],
    [0.02, 0.02, 10],
    [0.05, 0.05, 0.05],
  ].map(([x, y, z]) => cuboid([0, 0, 0], [x, y, z], { material: 'matte' }));
  expect(withoutSmallParts([slab, bar, stud], 0.08)).toEqual([slab, bar]);
  expect(withoutSmallParts([stud], 0.08)).toEqual([stud]);
});
