import { isRecord } from '../ecs/record';
import { Hasher } from '../math/hash';

/** Of the data rather than the text or the world's hash, so it outlasts reformatting and later versions of the game. */
export function checksumOf(data: unknown): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const hasher = new Hasher();
  hasher.add(JSON.stringify(data, sorted));
  return hasher.digest();
}
