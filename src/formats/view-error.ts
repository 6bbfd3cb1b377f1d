import { isOwnEvent } from '../world/events';
import { messageOf } from './errors';

/** An exception in a program's own view. `part` is its path there, such as `meshes.coin`. */
export class ViewError extends Error {
  override readonly name = 'ViewError';

  constructor(part: string, cause: unknown) {
    super(`The view's ${part} failed: ${messageOf(cause)}`, { cause });
  }
}

/** Runs a view's reaction to an event. A stock one is skipped if a program's event lacks the fields that it reads. */
export function reactTo<Result>(event: object, react: () => Result): Result | undefined {
  try {
    return react();
  } catch (error) {
    if (error instanceof ViewError || !isOwnEvent(event)) throw error;
    return undefined;
  }
}
