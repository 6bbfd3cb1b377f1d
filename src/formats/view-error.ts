import { isOwnEvent } from '../world/events';
import { LocatedError } from '../world/system-error';

/** An exception in a program's own view. `part` is its path there, such as `meshes.coin`. */
export class ViewError extends LocatedError {
  constructor(part: string, cause: unknown) {
    super('ViewError', `The view's ${part} failed`, cause);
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
