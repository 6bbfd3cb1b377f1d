import { messageOf } from '../formats/errors';

/** Finds the file and line that an error came from. Empty if that is not known. */
export type Locate = (error: unknown) => Promise<string>;

/** Shows an error's message at once, and again with its place in the source once that has been found. */
export function showFailure(error: unknown, show: (text: string) => void, locate?: Locate): void {
  const message = messageOf(error);
  show(message);
  locate?.(error).then(
    (place) => place && show(`${message} (${place})`),
    // The command has stopped, and the message stands without its place.
    () => undefined,
  );
}
