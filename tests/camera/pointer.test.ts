import { pointTo, type Pointer } from '../../src/camera/pointer';
import { vector } from '../../src/math/vector';

function from(yaw: number, pitch: number, x: number, y: number, z: number): Pointer | null {
  return pointTo(vector(x, y, z), { position: vector(), yaw, pitch }, { fov: 60, aspect: 2 });
}

test('what is in view has no pointer', () => {
  expect(from(0, 0, 0, 0, 10)).toBeNull();
  expect(from(0, 0, 10, 0, 10)).toBeNull();
  expect(from(90, -45, 10, -10, 0)).toBeNull();
});

test.each([
  ['right', 90, [-10, 0, 1]],
  ['left', -90, [10, 0, 1]],
  ['up', 0, [0, 10, 10]],
  ['down', 180, [0, -10, 0]],
  ['right, to what is behind on that side', 90, [-1, 0, -10]],
] as const)('it points %s', (_name, angle, [x, y, z]) => {
  const pointer = from(0, 0, x, y, z);
  expect(Math.cos((((pointer?.angle ?? NaN) - angle) * Math.PI) / 180)).toBeCloseTo(1, 5);
  expect(pointer?.distance).toBeCloseTo(Math.hypot(x, y, z));
});

test('it says to turn round for what is dead behind and a little below', () => {
  expect(Math.abs(Math.abs(from(0, 0, 0, -2, -10)?.angle ?? 0) - 90)).toBeLessThan(10);
});

test('it turns the short way', () => {
  expect(from(170, 0, -10, 0, 0)?.angle).toBeCloseTo(-90);
});
