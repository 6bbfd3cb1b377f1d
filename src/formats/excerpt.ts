import { isRecord } from '../ecs/record';

/** More than any message has room for, since each takes at least a character. */
const MOST_VALUES = 80;

/** How a value starts, as JSON. It may be of any size or depth, and one from a module may even hold itself. */
export function excerptOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  let left = MOST_VALUES;
  const cutShort = (_key: string, part: unknown): unknown => {
    if (left-- <= 0) return undefined;
    if (typeof part === 'bigint') return `${part}n`;
    // These are copies, so a circle is followed like anything else.
    if (Array.isArray(part)) return part.slice(0, MOST_VALUES);
    return isRecord(part) ? Object.fromEntries(Object.entries(part).slice(0, MOST_VALUES)) : part;
  };
  const text: unknown = JSON.stringify(value, cutShort);
  return typeof text === 'string' ? text : typeof value;
}
