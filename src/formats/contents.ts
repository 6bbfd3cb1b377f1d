import type { Level } from '../document/level';
import type { Contents } from '../rules/contents';
import type { ResolvedGame } from '../rules/game-definition';
import type { Rules } from '../rules/mechanic';
import { archetypesOf } from './resolve';

/** The level has not been checked. One that is malformed is refused when it is opened, so it adds nothing. */
function tryArchetypes(level: Level, rules: Rules): Set<string>[] {
  try {
    return archetypesOf(level, rules);
  } catch {
    return [];
  }
}

/** Undefined if that cannot be known: the game fetches its levels as they are played, or opens any. */
export function contentsOf({ levels, rules, opensLevels }: ResolvedGame): Contents | undefined {
  const known = levels.flatMap(({ data }) => data ?? []);
  if (opensLevels || known.length < levels.length) return undefined;
  const [players, components] = [new Map<string, string[]>(), new Set<string>()];
  for (const level of known) {
    for (const names of tryArchetypes(level, rules)) {
      for (const name of names) components.add(name);
      if (!names.has('player')) continue;
      const machines = rules.machines.filter((machine) => names.has(machine.with)).map(({ name }) => name);
      players.set(machines.join(), machines);
    }
  }
  return { players: [...players.values()], components };
}
