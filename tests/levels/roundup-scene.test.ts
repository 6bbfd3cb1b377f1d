import { SCENES } from '../../src/levels/scenes';
import { BEATS, layoutAt } from '../../src/levels/scenes/script';
import { add, distance, fromTriple } from '../../src/math/vector';

test('the drone comes down on a cube that sits still, and then leaves with it', () => {
  const scene = SCENES.roundup as NonNullable<(typeof SCENES)[string]>;
  const seat = fromTriple(scene.old.seat);
  for (let time = BEATS.arrived; time < BEATS.seated; time += 0.05) {
    const { cube, new: drone } = layoutAt(scene, time);
    expect(distance(cube.position, seat)).toBeCloseTo(0);
    // It is either clear of the cube or straight above it.
    const aside = Math.hypot(drone.x, drone.z);
    expect(aside > 0.8 || drone.y > 0.6 || aside < 0.01).toBe(true);
  }
  const { cube, new: drone } = layoutAt(scene, BEATS.end);
  expect(distance(cube.position, add(seat, drone))).toBeCloseTo(0);
  expect(distance(cube.position, seat)).toBeGreaterThan(2);
});
