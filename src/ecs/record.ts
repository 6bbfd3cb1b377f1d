import * as v from 'valibot';
import { outlined } from './outline';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Keys are a user's text, so one such as `constructor` must not find an inherited value. */
export function ownValue<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined;
export function ownValue(record: unknown, key: string): unknown;
export function ownValue(record: unknown, key: string): unknown {
  return isRecord(record) && Object.hasOwn(record, key) ? record[key] : undefined;
}

const HOLDER = {};

/**
 * An empty object to hold columns. V8 would give a plain one with an `x`, a `y` and a `z` the layout of a vector, and
 * would then allocate for every number that is written to any vector.
 */
export function newHolder(): Record<string, unknown> {
  return Object.create(HOLDER) as Record<string, unknown>;
}

/** Data that came from a file is not the same object as equal data that came from the level. */
export function isEqual(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** What an issue about an unknown key gives as `expected`. Its message is the known keys, separated by spaces. */
export const KNOWN_KEY = 'a known key';

/** An object with no keys but the given ones. Unlike valibot's own, it refuses a list and reports every unknown key. */
export function recordSchema(entries: v.ObjectEntries): v.GenericSchema {
  const known = Object.keys(entries).join(' ');
  const fields = v.object(entries);
  const schema = v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'must be an object'),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const input = dataset.value;
      for (const [key, value] of Object.entries(input)) {
        if (Object.hasOwn(entries, key)) continue;
        addIssue({
          input: key,
          expected: KNOWN_KEY,
          message: () => known,
          path: [{ type: 'object', origin: 'key', input, key, value }],
        });
      }
      const { issues = [] } = v.safeParse(fields, input);
      // A check that follows in a pipe may then count on the fields.
      if (issues.length > 0) Object.assign(dataset, { typed: false });
      for (const issue of issues) {
        addIssue({
          input: issue.input ?? null,
          received: issue.received,
          expected: issue.expected ?? undefined,
          message: () => issue.message,
          path: issue.path,
        });
      }
    }),
  );
  return outlined(schema, { fields: entries });
}
