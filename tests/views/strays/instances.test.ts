import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Material } from '@babylonjs/core/Materials/material';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { direction } from '../../../src/math/heading';
import { fromAngles } from '../../../src/math/quaternion';
import { normalize, toTriple } from '../../../src/math/vector';
import { MeshData } from '../../../src/render/geometry/mesh-data';
import { UNLIT } from '../../../src/render/props/props';
import { StrayInstances } from '../../../src/views/strays/instances';
import { near } from '../../support/near';

Logger.LogLevels = Logger.ErrorLogLevel;

test.each([
  [30, 1, 30],
  [-140, 1, -140],
  [30, 0.5, 120],
])('a stray at a yaw of %d, %d of the way through its leap, is drawn facing %d', (yaw, pop, facing) => {
  const engine = new NullEngine();
  const data = new MeshData();
  data.positions.push(0, 0, 0);
  const batch = new StrayInstances(data, new Material('plain', new Scene(engine)), 1);
  const { x, y, z, w } = fromAngles(yaw);
  const ones = { x: [1], y: [1], z: [1] };
  const rotation = { x: [x], y: [y], z: [z], w: [w] };
  batch.add(
    0,
    { position: ones, velocity: ones, size: ones, rotation, stray: { slopeX: [0], slopeZ: [0] } },
    0,
    UNLIT,
    pop,
    1,
  );
  batch.flush(false);
  const nose = Vector3.TransformNormal(new Vector3(0, 0, 1), batch.mesh.thinInstanceGetWorldMatrices()[0]);
  expect(normalize(nose)).toEqual(near(toTriple(direction(facing)), 5));
  engine.dispose();
});

test('a stray on a slope is drawn leaning with it, at its height', () => {
  const engine = new NullEngine();
  const data = new MeshData();
  data.positions.push(0, 0, 0);
  const batch = new StrayInstances(data, new Material('plain', new Scene(engine)), 1);
  const ones = { x: [1], y: [1], z: [1] };
  const rotation = { x: [0], y: [0], z: [0], w: [1] };
  const stray = { slopeX: [0], slopeZ: [0.75] };
  batch.add(0, { position: ones, velocity: ones, size: ones, rotation, stray }, 0.5, UNLIT, 1, 1);
  batch.flush(false);
  const [matrix] = batch.mesh.thinInstanceGetWorldMatrices();
  const axis = (x: number, y: number, z: number) => normalize(Vector3.TransformNormal(new Vector3(x, y, z), matrix));
  expect([axis(1, 0, 0), axis(0, 1, 0), axis(0, 0, 1)]).toEqual([
    near([1, 0, 0]),
    near([0, 0.8, -0.6]),
    near([0, 0.6, 0.8]),
  ]);
  expect(matrix.getTranslation().y).toBeCloseTo(1.5);
  engine.dispose();
});
