// Havok's calls for a body's velocity and spin took as long as all the rest of keeping the arrays alike. So these are read
// where it keeps them, and `tests/physics/motions.test.ts` holds them to the bits that the calls give.
import type { Columns } from '../ecs/registry';
import { RADIANS_PER_DEGREE } from '../math/trig';

/** The pointers to follow from a world to its table of motions, as offsets in 4-byte words. */
const [INNER_WORLD, TABLE] = [8, 60];
/** The word in a body that holds the index of its motion, and the words in a motion. */
const [MOTION_INDEX, MOTION] = [32, 32];
/** The words of a motion at which its velocity starts, and its spin about its own axes. Their rotation comes first. */
const [VELOCITY, SPIN] = [24, 28];

const round = Math.fround;

/** Where the motion of the body at word `body` lies, in words. Adding a body can change it. */
export function motionAt(words: Uint32Array, world: number, body: number): number {
  const inner = words[(world >> 2) + INNER_WORLD] >> 2;
  return (words[inner + TABLE] >> 2) + MOTION * words[body + MOTION_INDEX];
}

/** Copies a velocity and a spin out of the motion that starts at `heap[at]`. */
// prettier-ignore
export function readMotion(heap: Float32Array, at: number, { velocity, spin }: Columns<'velocity' | 'spin'>, id: number): void {
  velocity.x[id] = heap[at + VELOCITY];
  velocity.y[id] = heap[at + VELOCITY + 1];
  velocity.z[id] = heap[at + VELOCITY + 2];

  // The spin is turned into world axes as Havok does it, with each step in 32 bits.
  const i = heap[at], j = heap[at + 1], k = heap[at + 2], w = heap[at + 3];
  const x = heap[at + SPIN], y = heap[at + SPIN + 1], z = heap[at + SPIN + 2];
  const kept = round(round(w * w) - 0.5);
  const along = round(round(round(i * x) + round(j * y)) + round(k * z));
  const crossX = round(round(j * z) - round(k * y));
  const crossY = round(round(k * x) - round(i * z));
  const crossZ = round(round(i * y) - round(j * x));
  spin.x[id] = (2 * round(round(round(x * kept) + round(i * along)) + round(crossX * w))) / RADIANS_PER_DEGREE;
  spin.y[id] = (2 * round(round(round(y * kept) + round(j * along)) + round(crossY * w))) / RADIANS_PER_DEGREE;
  spin.z[id] = (2 * round(round(round(z * kept) + round(k * along)) + round(crossZ * w))) / RADIANS_PER_DEGREE;
}
