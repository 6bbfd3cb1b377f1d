import type { Level } from './level';

/** The built-in levels by id. Each is its own chunk, fetched when it is first played. */
const BUILT_IN = new Map<string, () => Promise<{ default: Level }>>([['works', () => import('./works')]]);

export const LEVEL_IDS: readonly string[] = [...BUILT_IN.keys()];
export const FIRST_LEVEL = LEVEL_IDS[0];

export async function loadBuiltIn(id: string): Promise<Level | undefined> {
  return (await BUILT_IN.get(id)?.())?.default;
}
