import type { Director } from '../../../src/camera/director';
import { getVector } from '../../../src/ecs/field';
import { startSession } from '../../support/session';

const LENS = { fov: 70, aspect: 16 / 9, near: 0.1, far: 100 };

describe("a drone's camera", () => {
  const view = { yaw: 30, pitch: -70 };

  /** Moves the drone from z = -3 to z = 1 in one frame, and returns the camera's z. */
  function afterLeap(wall: boolean, prepare?: (director: Director) => void): number {
    const session = startSession([
      { prefab: 'drone', position: [0, 2, -3] },
      { prefab: 'block', position: [wall ? 0 : 20, 2, 0], size: [4, 4, 0.2] },
    ]);
    const { director, game } = session;
    const { world } = game;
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
