import fc from 'fast-check';
import { fromAngles, IDENTITY } from '../../src/math/quaternion';
import { direction } from '../../src/math/heading';
import type { Solid } from '../../src/math/solid';
import { scale } from '../../src/math/vector';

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

const extent = real(0.05, 1.5);
/** Square boxes, turned boxes, spheres, and cylinders in any direction, near the origin. */
export const solid: fc.Arbitrary<Solid> = fc
  .record({
    shape: fc.constantFrom('box' as const, 'cylinder' as const, 'sphere' as const),
    centre: point.map((far) => scale(far, 0.5)),
    rotation: fc.oneof(fc.constant(IDENTITY), rotation, rotation),
    half: fc.record({ x: extent, y: extent, z: extent }),
  })
  .map((each) => {
    const { x, y } = each.half;
    if (each.shape === 'sphere') return { ...each, rotation: IDENTITY, half: { x, y: x, z: x } };
    return each.shape === 'box' ? each : { ...each, half: { x, y, z: x } };
  });
