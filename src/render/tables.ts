import type { ComponentName } from '../ecs/registry';

export type ByComponent<Value> = Readonly<Partial<Record<ComponentName, Value>>>;

/** One table from those of several views. */
export function mergeTables<Value>(
  tables: readonly (Readonly<Partial<Record<string, Value>>> | undefined)[],
): ReadonlyMap<string, Value> {
  return new Map(tables.flatMap((table) => Object.entries(table ?? {}) as [string, Value][]));
}
