/** One table from several. Where two give the same name, the later one wins. */
export function mergeTables<Value>(
  tables: readonly (Readonly<Partial<Record<string, Value>>> | undefined)[],
): ReadonlyMap<string, Value> {
  return new Map(tables.flatMap((table) => Object.entries(table ?? {}) as [string, Value][]));
}
