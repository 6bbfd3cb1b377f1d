import { isRecord } from '../ecs/record';
import { Hasher } from '../math/hash';
import { finish, type Task } from '../math/task';

/** Of the data rather than the text or the world's hash, so it outlasts reformatting and later versions of the game. */
export function checksumOf(data: unknown): string {
  return finish(checksumming(data));
}

/** The same, in steps. */
export function* checksumming(data: unknown): Task<string> {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const hasher = new Hasher();
  yield* hasher.addingText(JSON.stringify(data, sorted));
  return hasher.digest();
}
