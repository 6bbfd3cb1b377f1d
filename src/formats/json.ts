import { printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { InputError } from './errors';

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE = 256 * MEGABYTE;

/** Call before reading a file. */
export function refuseIfLarge(file: string, bytes: number): void {
  if (bytes > LARGEST_FILE) throw new InputError(`${file}: larger than the limit of ${LARGEST_FILE / MEGABYTE} MB`);
}

/** Editors on Windows save UTF-16 or their own code page, or put a byte-order mark before UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** jsonc-parser's own `parse` would take a `__proto__` key for the prototype, whose fields only some checks see. */
function parseLoosely(text: string, errors: ParseError[]): unknown {
  const top: unknown[] = [];
  const open: object[] = [top];
  let key = '';
  const add = (value: unknown): void => {
    const holder = open[open.length - 1];
    if (Array.isArray(holder)) holder.push(value);
    else Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (value: object): void => {
    add(value);
    open.push(value);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onObjectProperty: (name) => void (key = name),
      onObjectEnd: end,
      onArrayBegin: () => begin([]),
      onArrayEnd: end,
      onLiteralValue: add,
      onError: (error, offset, length) => void errors.push({ error, offset, length }),
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

/** Reads JSON as people write it, with comments and trailing commas. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The slower reader forgives more, and says where the fault is.
  }
  if (text.trim() === '') throw new InputError(`${file}: the file is empty`);
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parseLoosely(text, errors);
  } catch {
    throw new InputError(`${file}: not valid JSON: its brackets are nested too deeply`);
  }
  const first = errors.at(0);
  if (!first) return value;
  const lines = text.slice(0, first.offset).split(/\r\n|\r|\n/);
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(first.offset, first.offset + Math.min(first.length, 30)).trim();
  const hint = /^(?:NaN|-?Infinity)\b/.test(text.slice(first.offset, first.offset + 10))
    ? '; a number must be finite'
    : '';
  throw new InputError(
    `${file}: line ${lines.length}, column ${lines[lines.length - 1].length + 1}: not valid JSON: ${cause}${found && ` at ${found}`}${hint}`,
  );
}
