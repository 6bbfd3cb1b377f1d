import { isRecord } from '../ecs/record';

/** More values than fit in an error message, since each takes at least one character. */
const MOST_VALUES = 80;

/** The start of a value as JSON. The value may be of any size or depth, and may be circular. */
export function excerptOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  let left = MOST_VALUES;
  const truncate = (_key: string, part: unknown): unknown => {
    if (left-- <= 0) return undefined;
    if (typeof part === 'bigint') return `${part}n`;
    // Returning copies avoids `JSON.stringify`'s error on a cycle; the count of values ends the recursion.
    if (Array.isArray(part)) return part.slice(0, MOST_VALUES);
    return isRecord(part) ? Object.fromEntries(Object.entries(part).slice(0, MOST_VALUES)) : part;
  };
  const text: unknown = JSON.stringify(value, truncate);
  return typeof text === 'string' ? text : typeof value;
}
