import { ChaseRig, type ChaseOptions, type ChaseTarget } from '../../src/camera/chase';
import type { Clearance } from '../../src/camera/collision';
import { pointTo } from '../../src/camera/pointer';
import { anglesOf, degreesBetween } from '../../src/camera/slerp';
import { type Lens, type Viewpoint } from '../../src/camera/viewpoint';
import { fromAngles, IDENTITY, type Quaternion } from '../../src/math/quaternion';
import { vector, ZERO } from '../../src/math/vector';

const LENS: Lens = { fov: 58, aspect: 21 / 9, near: 0.5, far: 600 };
const OPEN: Clearance = (_origin, _direction, far) => far;
const AHEAD = { yaw: 0, pitch: 0 };

const target = (attitude: Quaternion, speed = 0): ChaseTarget => ({ position: ZERO, attitude, length: 4, speed });
const facing = ({ yaw, pitch, roll }: Viewpoint): Quaternion => fromAngles(yaw, pitch, roll);

test('given a view it looks there at once, wherever the target points', () => {
  const rig = new ChaseRig();
  rig.update(target(IDENTITY), LENS, OPEN, 0, { view: AHEAD });
  const { viewpoint } = rig.update(target(IDENTITY), LENS, OPEN, 1 / 240, { view: { yaw: 120, pitch: -40 } });
  expect([viewpoint.yaw, viewpoint.pitch]).toEqual([expect.closeTo(120, 4), expect.closeTo(-40, 4)]);
});

test.each([30, 60, 144, 240])('with no view it trails a loop by the same angle at %i frames a second', (rate) => {
  const rig = new ChaseRig();
  const lags = Array.from({ length: 2 * rate + 1 }, (_, frame) => {
    const attitude = fromAngles(30, (120 * frame) / rate, 40);
    return degreesBetween(facing(rig.update(target(attitude), LENS, OPEN, 1 / rate).viewpoint), attitude);
  });
  expect(lags.at(-1)).toBeCloseTo(15, 1);
  expect(Math.max(...lags)).toBeLessThan(15.1);
});

test('a view coming back rights an upside-down camera gradually', () => {
  const rig = new ChaseRig();
  const inverted = target(fromAngles(0, 0, 170));
  rig.update(inverted, LENS, OPEN, 0);
  const rollAfter = (dt: number): number =>
    rig.update(target(IDENTITY), LENS, OPEN, dt, { view: AHEAD }).viewpoint.roll ?? NaN;
  expect(rollAfter(1 / 60)).toBeGreaterThan(140);
  expect(rollAfter(2)).toBeCloseTo(0, 2);
});

test.each([90, -90, 89.9999, 135])('angles give a turn back when pitched by %d', (pitch) => {
  const turned = fromAngles(25, pitch, -70);
  expect(degreesBetween(facing({ position: ZERO, ...anglesOf(turned) }), turned)).toBeLessThan(1e-3);
});

test('it leans, widens and shakes, unless it is calm', () => {
  const shoot = (options: ChaseOptions): ReturnType<ChaseRig['update']> => {
    const rig = new ChaseRig();
    rig.shake(1);
    return rig.update(target(fromAngles(0, 0, 50), 70), LENS, OPEN, 1 / 60, { view: AHEAD, ...options });
  };
  const [lively, calm] = [shoot({}), shoot({ calm: true })];
  expect(lively.lens.fov).toBeGreaterThan(LENS.fov + 10);
  expect(lively.viewpoint.roll).toBeGreaterThan(5);
  expect(Math.abs(lively.viewpoint.yaw)).toBeGreaterThan(0.5);
  expect(calm.lens.fov).toBe(LENS.fov);
  expect(degreesBetween(facing(calm.viewpoint), IDENTITY)).toBeCloseTo(0);
});

test('it ducks under a low roof rather than closing in', () => {
  const roof: Clearance = (_origin, { y }, far) => Math.min(far, 0.5 / y);
  const [open, under] = [OPEN, roof].map(
    (room) => new ChaseRig().update(target(IDENTITY), LENS, room, 0, { view: AHEAD }).viewpoint.position,
  );
  expect(under.y).toBeLessThan(0.5);
  expect(under.z).toBeCloseTo(open.z);
});

test('the pointer turns with a rolled camera', () => {
  const onRight = vector(-10, 0, 0);
  const angleAt = (roll: number): number | undefined =>
    pointTo(onRight, { position: ZERO, ...AHEAD, roll }, LENS)?.angle;
  expect([0, 90, 180].map(angleAt)).toEqual([90, 0, -90].map((angle) => expect.closeTo(angle) as number));
});
