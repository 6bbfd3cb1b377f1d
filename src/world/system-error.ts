/** An exception in a system. Its stack is that of the cause, so it leads to the line that threw. */
export class SystemError extends Error {
  override readonly name = 'SystemError';

  constructor(system: string, when: string, cause: unknown) {
    const { message = String(cause), stack = '' } = Object(cause) as Partial<Error>;
    super(`System "${system}" failed ${when}: ${message}`, { cause });
    // Some engines start a stack with the message, and others with its first frame.
    const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : `\n${stack}`;
    if (stack) this.stack = `${this.name}: ${this.message}${frames}`;
  }
}
