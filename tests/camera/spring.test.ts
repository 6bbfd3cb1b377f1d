import { Director } from '../../src/camera/director';
import { Poses } from '../../src/camera/poses';
import { Spring, type Room } from '../../src/camera/spring';
import { getVector } from '../../src/components/field';
import { vector, type Vector } from '../../src/math/vector';
import { start } from '../support/start';

const OPEN: Room = { clearance: (_origin, _direction, far) => far, ground: 0, margin: 0.2 };
const LENS = { fov: 70, aspect: 16 / 9, near: 0.1, far: 100 };

/** Where the camera is after its target has flown at 10 m/s for a third of a second and then stood still. */
function afterDash(rate: number, seconds: number): Vector {
  const spring = new Spring();
  let camera = vector();
  for (let frame = 0; frame <= Math.round(seconds * rate); frame++) {
    camera = spring.follow(vector(10 * Math.min(frame / rate, 1 / 3), 5, 0), OPEN, 1 / rate);
  }
  return camera;
}

test('it trails by less than a metre, and settles without overshooting', () => {
  expect(10 / 3 - afterDash(60, 1 / 3).x).toBeGreaterThan(0.3);
  expect(10 / 3 - afterDash(60, 1 / 3).x).toBeLessThan(1);
  for (const seconds of [0.4, 0.5, 0.7]) expect(afterDash(60, seconds).x).toBeLessThan(10 / 3);
  expect(afterDash(60, 1).x).toBeCloseTo(10 / 3, 4);
});

test.each([6, 30, 144, 240])('it is in the same place at %i frames a second as at 60', (rate) => {
  for (const seconds of [1 / 6, 0.5]) expect(afterDash(rate, seconds).x).toBeCloseTo(afterDash(60, seconds).x, 9);
});

test('it stays above the ground', () => {
  const spring = new Spring();
  spring.follow(vector(0, -3, 0), OPEN, 0.01);
  expect(spring.follow(vector(0, 0.3, 0), OPEN, 0.01).y).toBeCloseTo(0.2);
});

describe("a drone's camera", () => {
  const view = { yaw: 30, pitch: -70 };

  /** Moves the drone from z = -3 to z = 1 in one frame, and returns the camera's z. */
  function afterLeap(wall: boolean, prepare?: (director: Director) => void): number {
    const { world } = start([
      { prefab: 'drone', position: [0, 2, -3] },
      { prefab: 'block', position: [wall ? 0 : 20, 2, 0], size: [4, 4, 0.2] },
    ]).idle(1);
    const director = new Director(world, new Poses(world));
    const [id] = world.having('player');
    expect(director.shoot(view, LENS, 0).viewpoint).toEqual({
      position: getVector(world.columns.position, id),
      ...view,
    });
    world.columns.position.z[id] = 1;
    prepare?.(director);
    return director.shoot(view, LENS, 1 / 60).viewpoint.position.z;
  }

  test('is never left behind a wall', () => {
    expect(afterLeap(false)).toBeLessThan(0);
    expect(afterLeap(true)).toBeGreaterThan(0.2);
  });

  test('is at its centre after a cut, or with the spring off', () => {
    expect(afterLeap(false, (director) => director.cut())).toBe(1);
    expect(afterLeap(false, (director) => (director.springy = false))).toBe(1);
  });
});
