/** An error in the user's input. Its message names the file, the place and the cause, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The message of a thrown value, which need not be an Error. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
