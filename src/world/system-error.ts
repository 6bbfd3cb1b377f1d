/** An exception in a program's code, with a message that says where. Its stack is the cause's, and leads to that line. */
export class LocatedError extends Error {
  constructor(name: string, where: string, cause: unknown) {
    const { message = String(cause), stack = '' } = Object(cause) as Partial<Error>;
    super(`${where}: ${message}`, { cause });
    this.name = name;
    // Some engines start a stack with the message, and others with its first frame.
    const frames = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : `\n${stack}`;
    if (stack) this.stack = `${name}: ${this.message}${frames}`;
  }
}

export class SystemError extends LocatedError {
  constructor(system: string, when: string, cause: unknown) {
    super('SystemError', `System "${system}" failed ${when}`, cause);
  }
}
