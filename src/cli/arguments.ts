import { parseArgs, type ParseArgsConfig } from 'node:util';

/** An invalid command line, as opposed to an invalid file. */
export class UsageError extends Error {}

/** The autopilot gave up on a route. */
export class RouteError extends Error {}

/** Where a command writes, one line at a time. */
export interface Terminal {
  out(line: string): void;
  error(line: string): void;
  /** Whether the reader of `out`, such as `head`, has gone. */
  isClosed?(): boolean;
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Flags extends Options> = ReturnType<typeof parseArgs<{ options: Flags; allowPositionals: true }>>;

/** Reads a command's flags, and at most one level or file. */
export function parseCall<const Flags extends Options>(
  args: string[],
  options: Flags,
): { flags: Parsed<Flags>['values']; subject: string | undefined } {
  let parsed: Parsed<Flags>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // The rest of Node's message is advice about "--" that rarely applies.
    throw new UsageError(
      error instanceof Error
        ? error.message
            .split(/\.\s/)[0]
            .replace('argument is ambiguous', 'needs a value that does not start with a dash')
        : String(error),
    );
  }
  if (parsed.positionals.length > 1) throw new UsageError(`Unexpected argument '${parsed.positionals[1]}'`);
  return { flags: parsed.values, subject: parsed.positionals.at(0) };
}

export function wholeNumber(flag: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${min} to ${max}, not '${text}'`);
}
