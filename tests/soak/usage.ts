import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Havok } from '../../src/physics/havok';
import type { World } from '../../src/world/world';
import { havokHeapOf } from '../support/havok-heap';

/** What a game holds on to. Heaps are in bytes. */
export type Usage = Record<'entities' | 'heap' | 'havokHeap' | 'havokBodies' | 'havokShapes' | 'havokWorlds', number>;

/** How far each may rise without being a leak. A heap has compiled code in it, and tables that double. */
const SLACK: Usage = { entities: 0, heap: 2e6, havokHeap: 1e6, havokBodies: 0, havokShapes: 0, havokWorlds: 0 };

setFlagsFromString('--expose-gc');
export const collectGarbage = runInNewContext('gc') as () => void;

export function usageOf(havok: Havok, world: World): Usage {
  const [havokBodies, havokShapes, , , havokWorlds] = havok.HP_GetStatistics()[1];
  const havokHeap = havokHeapOf(havok);
  // The first frees the holders of typed arrays, and the second has their buffers counted as gone.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    entities: world.entities.count,
    heap: heapUsed + arrayBuffers,
    havokHeap,
    havokBodies,
    havokShapes,
    havokWorlds,
  };
}

/** What has grown between two measures of the same state. */
export function growthBetween(before: Usage, after: Usage): string[] {
  return (Object.keys(SLACK) as (keyof Usage)[])
    .filter((key) => after[key] > before[key] + SLACK[key])
    .map((key) => `${key} grew from ${before[key]} to ${after[key]}`);
}
