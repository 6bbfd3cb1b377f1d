import type { Level } from '../document/level';
import { isRecord } from '../ecs/record';
import type { Problem } from '../rules/checks';

/** A tree of the keys that lead to invalid values. An empty map marks the invalid value itself. */
type Faults = Map<unknown, Faults>;

function without(value: unknown, faults: Faults | undefined, keepsKeys = false): unknown {
  if (!faults) return value;
  if (faults.size === 0) return undefined;
  if (Array.isArray(value)) return value.map((item, index) => without(item, faults.get(index)) ?? {});
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([key, field]): [string, unknown] => {
    const rest = without(field, faults.get(key), key === 'prefabs');
    return [key, keepsKeys ? (rest ?? {}) : rest];
  });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

/**
 * A level without its invalid values, so that the rest can be checked too. Placements, prefabs and steps keep their
 * indices and names, but may lack required fields.
 */
export function salvage(input: Record<string, unknown>, problems: readonly Problem[]): Level {
  if (problems.length === 0) return input as unknown as Level;
  const faults: Faults = new Map();
  for (const { path = [] } of problems) {
    let under = faults;
    for (const key of path) {
      const next = under.get(key) ?? (new Map() as Faults);
      under.set(key, next);
      under = next;
    }
  }
  return { entities: [], ...(without(input, faults) as object) } as unknown as Level;
}
