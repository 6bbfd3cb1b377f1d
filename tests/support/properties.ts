import fc from 'fast-check';
import { fromAngles } from '../../src/math/quaternion';
import { direction } from '../../src/math/heading';

// The same cases on every run.
fc.configureGlobal({ seed: 1, numRuns: 200 });

/** Spread evenly, where fast-check's own doubles crowd round zero. */
export function real(low: number, high: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((step) => low + ((high - low) * step) / 1e9);
}

export const angle = fc.oneof(real(-720, 720), fc.constantFrom(0, 90, 180, -90));
export const point = fc.record({ x: real(-5, 5), y: real(-5, 5), z: real(-5, 5) });
export const heading = fc.tuple(angle, angle).map(([yaw, pitch]) => direction(yaw, pitch));
export const rotation = fc.tuple(angle, angle, angle).map((angles) => fromAngles(...angles));
