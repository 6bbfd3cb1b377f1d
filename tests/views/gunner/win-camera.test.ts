import { Director } from '../../../src/camera/director';
import { Poses } from '../../../src/camera/poses';
import { controls } from '../../../src/views/gunner/controls';
import type { Placement } from '../../../src/world/prefab';
import { start } from '../../support/start';
import { FLOOR, gunner } from '../../support/trial';

const LENS = { fov: 70, aspect: 16 / 9, near: 0.1, far: 100 };
const GOAL: Placement = { prefab: 'goal', position: [0, 1, 0] };

function viewAfter(...others: Placement[]) {
  const { game, world } = start([FLOOR, gunner(), ...others]).idle(5);
  const director = new Director(game, new Poses(world), [controls]);
  const { position } = director.shoot({ yaw: 0, pitch: 0 }, LENS, 2).viewpoint;
  return { z: position.z, isInHead: director.eyesOf !== undefined };
}

test('a win draws the camera back out of the head, as far as walls allow', () => {
  expect(viewAfter()).toEqual({ z: expect.closeTo(0), isInHead: true });
  expect(viewAfter(GOAL)).toEqual({ z: expect.closeTo(-5.7, 0), isInHead: false });
  const { z } = viewAfter(GOAL, { prefab: 'block', position: [0, 4, -3.5], size: [20, 8, 1] });
  expect(z).toBeGreaterThan(-3);
  expect(z).toBeLessThan(-2);
});
