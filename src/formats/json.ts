import { isUTF16BE, isUTF16LE, isUTF8 } from 'encoding-japanese/src/encoding-detect.js';
import { printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { InputError } from './errors';
import { excerptOf } from './excerpt';

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE = 256 * MEGABYTE;

/** Call before reading a file. */
export function refuseIfLarge(file: string, bytes: number): void {
  if (bytes > LARGEST_FILE) throw new InputError(`${file}: larger than the limit of ${LARGEST_FILE / MEGABYTE} MB`);
}

const [ESCAPE, SPACE] = [0x1b, 0x20];

export function encodingOf(bytes: Uint8Array): string {
  // Only the first character, or a file that is padded with zeros would count as UTF-16.
  const first = bytes.subarray(0, 2);
  if (isUTF16LE(first)) return 'utf-16le';
  if (isUTF16BE(first)) return 'utf-16be';
  // `isUTF8` rejects the escape character, which is valid UTF-8.
  const tested = bytes.includes(ESCAPE) ? bytes.map((byte) => (byte === ESCAPE ? SPACE : byte)) : bytes;
  return isUTF8(tested) ? 'utf-8' : 'windows-1252';
}

/** Reads UTF-8, UTF-16 or Windows-1252, and drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, which has no euro sign, curly quotes or dashes.
  return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
}

/** A key that one object has twice, with the offset of each in the text. */
interface DuplicateKey {
  key: string;
  first: number;
  second: number;
}

const [QUOTE, COLON, BACKSLASH] = ['"', ':', '\\'].map((character) => character.charCodeAt(0));

/** In strict JSON, each colon outside a string follows a key. */
function countWrittenKeys(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === COLON) count++;
    else if (code === QUOTE) while (text.charCodeAt(++i) !== QUOTE) if (text.charCodeAt(i) === BACKSLASH) i++;
  }
  return count;
}

/** Without recursion, as `JSON.parse` takes any depth. */
function countKeys(value: unknown): number {
  let count = 0;
  for (const open = [value]; open.length > 0;) {
    const next = open.pop();
    if (typeof next !== 'object' || next === null) continue;
    const items: unknown[] = Array.isArray(next) ? next : Object.values(next);
    if (items !== next) count += items.length;
    for (const item of items) if (typeof item === 'object') open.push(item);
  }
  return count;
}

function positionOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** jsonc-parser's own `parse` would take a `__proto__` key for the prototype, whose fields only some checks see. */
function parseLenient(text: string, errors: ParseError[], duplicates: DuplicateKey[]): unknown {
  const top: unknown[] = [];
  const open: object[] = [top];
  /** For each open object, the offset of each of its keys. */
  const offsets: Map<string, number>[] = [];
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
      onObjectBegin() {
        begin({});
        offsets.push(new Map());
      },
      onObjectProperty(name, offset) {
        key = name;
        const first = offsets[offsets.length - 1].get(key);
        if (first === undefined) offsets[offsets.length - 1].set(key, offset);
        else duplicates.push({ key, first, second: offset });
      },
      onObjectEnd() {
        end();
        offsets.pop();
      },
      onArrayBegin: () => begin([]),
      onArrayEnd: end,
      onLiteralValue: add,
      onError: (error, offset, length) => void errors.push({ error, offset, length }),
    },
    { allowTrailingComma: true },
  );
  return top[0];
}

/** Reads JSON as people write it, with comments and trailing commas. A key given twice would lose a value, so it is refused. */
export function parseJson(text: string, file: string, mayRepeat?: (key: string) => boolean): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (countKeys(value) === countWrittenKeys(text)) return value;
  } catch {
    // Fall through to the slower parser, which allows comments and reports the position of an error.
  }
  if (text.trim() === '') throw new InputError(`${file}: the file is empty`);
  const errors: ParseError[] = [];
  const duplicates: DuplicateKey[] = [];
  let value: unknown;
  try {
    value = parseLenient(text, errors, duplicates);
  } catch {
    throw new InputError(`${file}: not valid JSON: its brackets are nested too deeply`);
  }
  const first = errors.at(0);
  if (!first) {
    const duplicate = duplicates.find(({ key }) => !mayRepeat?.(key));
    if (!duplicate) return value;
    const { line, column } = positionOf(text, duplicate.second);
    throw new InputError(
      `${file}: line ${line}, column ${column}: the key ${excerptOf(duplicate.key.slice(0, 60))} is given twice, first on line ${positionOf(text, duplicate.first).line}; merge the two or remove one`,
    );
  }
  const { line, column } = positionOf(text, first.offset);
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = text.slice(first.offset, first.offset + Math.min(first.length, 30)).trim();
  const hint = /^(?:NaN|-?Infinity)\b/.test(text.slice(first.offset, first.offset + 10))
    ? '; a number must be finite'
    : '';
  throw new InputError(
    `${file}: line ${line}, column ${column}: not valid JSON: ${cause}${found && ` at ${found}`}${hint}`,
  );
}
