import { ChaseRig, type ChaseOptions, type ChaseTarget } from '../../src/camera/chase';
import { Director } from '../../src/camera/director';
import type { Clearance } from '../../src/camera/collision';
import { pointTo } from '../../src/camera/pointer';
import { Poses } from '../../src/camera/poses';
import { anglesOf, degreesBetween } from '../../src/camera/slerp';
import { axesOf, type Lens, type Viewpoint } from '../../src/camera/viewpoint';
import { actionBit } from '../../src/components/core/actions';
import { fromAngles, IDENTITY, type Quaternion } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { distanceTo } from '../../src/math/solid';
import { addScaled, vector, ZERO } from '../../src/math/vector';
import { Meshes, sheet } from '../support/meshes';
import { startSession } from '../support/session';
import { start } from '../support/start';

const LENS: Lens = { fov: 58, aspect: 21 / 9, near: 0.5, far: 600 };
const OPEN: Clearance = (_origin, _direction, far) => far;
const AHEAD = { yaw: 0, pitch: 0 };

const ship = (attitude: Quaternion, speed = 0): ChaseTarget => ({ position: ZERO, attitude, length: 4, speed });
const facing = ({ yaw, pitch, roll }: Viewpoint): Quaternion => fromAngles(yaw, pitch, roll);

test('under assist it looks where the mouse does at once, wherever the ship points', () => {
  const rig = new ChaseRig();
  rig.update(ship(IDENTITY), LENS, OPEN, 0, { view: AHEAD });
  const { viewpoint } = rig.update(ship(IDENTITY), LENS, OPEN, 1 / 240, { view: { yaw: 120, pitch: -40 } });
  expect([viewpoint.yaw, viewpoint.pitch]).toEqual([expect.closeTo(120, 4), expect.closeTo(-40, 4)]);
});

test.each([30, 60, 144, 240])('with assist off it trails a loop by the same angle at %i frames a second', (rate) => {
  const rig = new ChaseRig();
  const lags = Array.from({ length: 2 * rate + 1 }, (_, frame) => {
    const attitude = fromAngles(30, (120 * frame) / rate, 40);
    return degreesBetween(facing(rig.update(ship(attitude), LENS, OPEN, 1 / rate).viewpoint), attitude);
  });
  expect(lags.at(-1)).toBeCloseTo(15, 1);
  expect(Math.max(...lags)).toBeLessThan(15.1);
});

test('assist coming back on rights an upside-down camera gradually', () => {
  const rig = new ChaseRig();
  const inverted = ship(fromAngles(0, 0, 170));
  rig.update(inverted, LENS, OPEN, 0);
  const rollAfter = (dt: number): number =>
    rig.update(ship(IDENTITY), LENS, OPEN, dt, { view: AHEAD }).viewpoint.roll ?? NaN;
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
    return rig.update(ship(fromAngles(0, 0, 50), 70), LENS, OPEN, 1 / 60, { view: AHEAD, ...options });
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
    (room) => new ChaseRig().update(ship(IDENTITY), LENS, room, 0, { view: AHEAD }).viewpoint.position,
  );
  expect(under.y).toBeLessThan(0.5);
  expect(under.z).toBeCloseTo(open.z);
});

test('the near plane stays out of the walls of an alley, however the ship is flown', () => {
  const session = startSession([
    { prefab: 'ship', position: [0, 2, 0], hull: null },
    { prefab: 'block', position: [0, -1, 0], size: [30, 2, 400] },
    { prefab: 'block', position: [0, 7, 0], size: [30, 2, 400] },
    { prefab: 'block', position: [6, 3, 0], size: [4, 6, 400] },
    { prefab: 'block', position: [-6, 3, 0], size: [4, 6, 400] },
  ]);
  const { world } = session.game;
  const walls = world.having('collider').filter((id) => !world.has(id, 'ship'));
  const random = new Random(3);
  let [intent, closest] = [session.game.idle(), Infinity];
  for (let tick = 0; tick < 300; tick++) {
    if (tick % 30 === 0) {
      const held = actionBit('assist') * random.below(2) + actionBit('roll-left') * random.below(2);
      intent = { ...intent, forward: 1, yaw: random.between(-180, 180), pitch: random.between(-85, 85), held };
    }
    session.step(intent);
    const { viewpoint, lens } = session.director.shoot(intent, LENS, 1 / 60);
    const [right, up, ahead] = axesOf(viewpoint);
    const top = lens.near * Math.tan((lens.fov * Math.PI) / 360);
    const centre = addScaled(viewpoint.position, ahead, lens.near);
    for (const x of [-top, top])
      for (const y of [-top, top]) {
        const corner = addScaled(addScaled(centre, right, x * lens.aspect), up, y);
        closest = Math.min(closest, ...walls.map((id) => distanceTo(world.solids.outline(id), corner)));
      }
  }
  expect(closest).toBeGreaterThan(0);
  expect(closest).toBeLessThan(0.2);
});

test('a mesh wall behind the ship keeps the camera on this side of it', () => {
  const meshes = new Meshes();
  const wall = meshes.place(
    sheet(8, (x, y) => vector(x, y, 0)),
    { position: [0, 0, -4] },
  );
  const { world } = start([wall, { prefab: 'ship', position: [0, 0, 0] }], 1, meshes);
  const { viewpoint, lens } = new Director(world, new Poses(world)).shoot(AHEAD, LENS, 0);
  expect(viewpoint.position.z).toBeGreaterThan(-4 + lens.near);
  expect(viewpoint.position.z).toBeLessThan(-3);
});

test('the pointer turns with a rolled camera', () => {
  const onRight = vector(-10, 0, 0);
  const angleAt = (roll: number): number | undefined =>
    pointTo(onRight, { position: ZERO, ...AHEAD, roll }, LENS)?.angle;
  expect([0, 90, 180].map(angleAt)).toEqual([90, 0, -90].map((angle) => expect.closeTo(angle) as number));
});
