import type { Level } from '../document/level';
import type { Problem } from '../rules/checks';
import type { FlatPrefabs, Prefab } from '../world/prefab';
import { unknownName } from './problems';

/** The longest chain of `extends`. */
const DEEPEST = 100;

interface Lineage {
  problems: Problem[];
  /** The level's own prefabs, less any `extends` that cannot be followed. */
  prefabs: Record<string, Prefab>;
  /** Whether all that a prefab inherits is known. */
  isWhole: (name: string) => boolean;
}

/** Follows every `extends`, and finds all those that lead nowhere or round in a circle. */
export function traceLineage({ prefabs = {} }: Level, stock: FlatPrefabs): Lineage {
  const own = new Map(Object.entries<Prefab>(prefabs));
  const known = new Set([...stock.keys(), ...own.keys()]);
  const problems: Problem[] = [];
  const [broken, circling] = [new Set<string>(), new Set<string>()];

  /** The level's own prefab that one extends. Under a stock name, extending that name means the stock one. */
  const parentOf = (name: string): string | undefined => {
    const parent = own.get(name)?.extends;
    return parent === undefined || !own.has(parent) || (parent === name && stock.has(name)) ? undefined : parent;
  };

  for (const [name, prefab] of own) {
    const place = `prefabs.${name}.extends`;
    const chain = new Set([name]);
    let [last, next] = [name, parentOf(name)];
    for (; next !== undefined && !chain.has(next) && chain.size <= DEEPEST; next = parentOf(next))
      chain.add((last = next));
    const root = own.get(last)?.extends;
    if (next !== undefined || (root !== undefined && !known.has(root))) broken.add(name);

    if (prefab.extends !== undefined && !known.has(prefab.extends)) {
      problems.push(unknownName(place, 'an unknown prefab', prefab.extends, known));
    } else if (next === name && !circling.has(name)) {
      for (const each of chain) circling.add(each);
      problems.push({ place, fault: `goes in a circle: ${[...chain, name].join(' extends ')}` });
    } else if (next !== undefined && !chain.has(next)) {
      problems.push({ place, fault: `starts a chain of more than ${DEEPEST} prefabs, which is the limit` });
    }
  }
  const cut = [...own].map(([name, prefab]) => [name, broken.has(name) ? { ...prefab, extends: undefined } : prefab]);
  return {
    problems,
    prefabs: Object.fromEntries(cut) as Record<string, Prefab>,
    isWhole: (name) => known.has(name) && !broken.has(name),
  };
}
