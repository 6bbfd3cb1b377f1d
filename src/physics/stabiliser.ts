import type { Havok, HP_WorldId } from './havok';

// Havok brakes any body that moves at under about 0.1 m/s, to settle stacks sooner. That stops a 3 m pendulum 8 cm off
// plumb, a sprung door 8 degrees ajar, and a ball on a gentle slope. It has no call to turn this off, so the setting is
// changed where it is kept. A world with nothing that swings or rolls keeps it, and its crates go to sleep sooner.

/** The pointers to follow from a world to its table of motion properties, as offsets in 4-byte words. */
const PATH = [8, 428, 8];
/** The words in an entry, and those that hold the speed below which it brakes and by how much. */
const [ENTRY, THRESHOLD, REDUCTION] = [28, 8, 9];
const DYNAMIC_ENTRIES = [5, 6, 7, 8];

/** Lets every body in a world move as slowly as it should. */
export function disableStabiliser({ HEAPU32: words, HEAPF32: floats }: Havok, [world]: HP_WorldId): void {
  const table = PATH.reduce((address, offset) => words[(address >> 2) + offset], Number(world)) >> 2;
  for (const entry of DYNAMIC_ENTRIES) {
    const at = table + entry * ENTRY;
    if (floats[at + THRESHOLD] === 0 && floats[at + REDUCTION] === 0) continue;
    if (floats[at + THRESHOLD] !== Math.fround(0.1))
      throw new Error('This version of Havok lays out a world differently.');
    floats[at + THRESHOLD] = floats[at + REDUCTION] = 0;
  }
}
