/** A fault in what the user gave us. Its message names the file, the place and the cause, and needs no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Anything can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
