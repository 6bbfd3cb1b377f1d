import { FirstPersonRig } from '../../src/camera/first-person';
import { vector } from '../../src/math/vector';

const LENS = { fov: 70, aspect: 16 / 9, near: 0.1, far: 100 };
const VIEW = { yaw: 0, pitch: 0 };
const OPEN = (_origin, _direction, far) => far;
const STANDING = { grounded: true, rise: 0 };

/** The camera's height `seconds` after the eye has gone from 1.6 m to `height`. */
function after(height, seconds, { rate = 60, stance = STANDING, clearance = OPEN } = {}) {
  const rig = new FirstPersonRig();
  let { position } = rig.update(vector(0, 1.6, 0), stance, VIEW, LENS, clearance, 1 / rate);
  for (let frame = 0; frame < Math.round(seconds * rate); frame++) {
    ({ position } = rig.update(vector(0, height, 0), stance, VIEW, LENS, clearance, 1 / rate));
  }
  return position.y;
}

test('a step is eased over about a fifth of a second, at any frame rate', () => {
  expect(after(2, 1 / 60)).toBeLessThan(1.7);
  expect(after(2, 0.2)).toBeGreaterThan(1.97);
  expect(after(1.2, 1 / 60)).toBeGreaterThan(1.5);
  expect(after(2, 0.1, { rate: 240 })).toBeCloseTo(after(2, 0.1, { rate: 30 }), 6);
});

test('a jump and a lift are followed exactly', () => {
  expect(after(1.7, 1 / 60, { stance: { grounded: false, rise: 0 } })).toBeCloseTo(1.7, 9);
  expect(after(1.7, 1 / 60, { stance: { grounded: true, rise: 6 } })).toBeCloseTo(1.7, 9);
});

test('stepping down under a low ceiling does not leave the eye in it', () => {
  expect(after(1.2, 1 / 60, { clearance: (_origin, _direction, far) => Math.min(far, 0.05) })).toBeCloseTo(1.25, 9);
});
