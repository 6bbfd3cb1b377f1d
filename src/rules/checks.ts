import type { Level } from '../document/level';
import type { FlatPrefabs, Prefab } from '../world/prefab';

/** One mistake in a file, at a place such as `entities[2].body.mass`. `fault` completes the sentence. */
export interface Problem {
  place: string;
  readonly fault: string;
  /** The keys that lead to a malformed value. */
  path?: readonly unknown[];
}

/** Something that a level or a save can bring into the world, with all that it inherits and all that its spawner adds. */
export interface Spawnable<Values = Prefab> {
  place: string;
  values: Values;
}

/** A level as a mechanic's checks see it. Malformed fields have been left out. */
export interface ResolvedLevel {
  level: Level;
  prefabs: FlatPrefabs;
  /** The placements, in order. */
  placed: readonly Spawnable<Level['entities'][number]>[];
  /** The prefabs that those can spawn, and that those can spawn in turn. */
  spawned: readonly Spawnable[];
  /** Whether all that a prefab inherits is known. */
  isWhole(prefab: string): boolean;
  /** Whether a prefab is a player. Undefined for one that is not whole. */
  isPlayer(prefab: string | undefined): boolean | undefined;
}

/** The problem with the thing that takes a running total past its limit. */
export function firstPast(
  limit: number,
  things: readonly Spawnable[],
  amount: (values: Prefab) => number,
  fault: string,
): Problem[] {
  let total = 0;
  const past = things.find(({ values }) => (total += amount(values) || 0) > limit);
  return past ? [{ place: past.place, fault }] : [];
}
