import { Spring, type SpringLimits } from '../../src/camera/spring';
import { vector, type Vector } from '../../src/math/vector';

const OPEN: SpringLimits = { clearance: (_origin, _direction, far) => far, ground: 0, margin: 0.2 };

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
