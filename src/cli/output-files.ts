import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isRecord } from '../ecs/record';
import { InputError } from '../formats/errors';
import { decodeText, parseJson, refuseIfLarge } from '../formats/json';
import { saveOf } from '../formats/replay/level';
import { parseReplay, REPLAY_FORMAT } from '../formats/replay/replay';
import { checkSaveFile, SAVE_FORMAT } from '../formats/save';
import type { Rules } from '../rules/mechanic';
import { UsageError } from './arguments';
import { firstLine, readBytes } from './files';

interface Kind {
  flag: string;
  format: number;
  /** The format version of a file's data, if it is of this kind. */
  formatOf(data: Record<string, unknown>): unknown;
  /** Throws the InputError that loading the text would. */
  load(text: string, name: string, rules: Rules): void;
}

const KINDS = {
  save: {
    flag: '--save',
    format: SAVE_FORMAT,
    formatOf: ({ save, entities }) => Array.isArray(entities) && isRecord(save) && save.format,
    load: (text, name, rules) => void checkSaveFile(parseJson(text, name), name, rules),
  },
  replay: {
    flag: '--record',
    format: REPLAY_FORMAT,
    formatOf: ({ replay, level }) => isRecord(level) && replay,
    load: (text, name, rules) => void saveOf(parseReplay(text, name), name, rules),
  },
} satisfies Record<string, Kind>;

type KindName = keyof typeof KINDS;

/** A pipe, a terminal or /dev/null, which is written to directly and never replaced. */
function isStream(stats: Stats | undefined): boolean {
  return stats !== undefined && (stats.isFIFO() || stats.isCharacterDevice());
}

/** The path with every link followed, even one that leads to no file yet. */
function targetOf(file: string): string {
  const path = join(realpathSync.native(dirname(file)), basename(file));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(dirname(path), readlinkSync(path))) : path;
}

export function explainErrors<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file}: cannot be written: ${firstLine(error).replace(/^\w+: |, \w+ '.*/g, '')}`);
  }
}

/** Writes a temporary file and renames it, so that a failure leaves the existing file intact. */
export function replaceFile(file: string, contents: string | Uint8Array): void {
  explainErrors(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (isStream(stats)) {
      writeFileSync(file, contents);
      return;
    }
    if (stats) accessSync(file, constants.W_OK);
    const target = targetOf(file);
    const temporary = join(dirname(target), `.offcut-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, contents, { flag: 'wx', flush: true });
      if (stats) chmodSync(temporary, stats.mode);
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

function formatIn(file: string, kind: Kind): unknown {
  try {
    const data = parseJson(decodeText(readBytes(file)), file);
    return isRecord(data) && kind.formatOf(data);
  } catch {
    return undefined;
  }
}

/** Gives the path that writing would replace, or undefined for a stream. */
function checkPath(file: string, { flag }: Kind): string | undefined {
  if (file === '') throw new UsageError(`${flag} needs the name of a file`);
  return explainErrors(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats) accessSync(file, constants.W_OK);
    if (isStream(stats)) return undefined;
    if (stats?.isDirectory() ?? /[\\/]$/.test(file)) throw new Error('this is a folder, not a file');
    if (stats && !stats.isFile()) throw new Error('this is neither a file nor a pipe');
    const target = targetOf(file);
    accessSync(dirname(target), constants.W_OK);
    return target;
  });
}

function checkContents(file: string, name: KindName): void {
  const stats = explainErrors(file, () => statSync(file, { throwIfNoEntry: false }));
  if (!stats?.isFile() || stats.size === 0) return;
  const kind = KINDS[name];
  const format = formatIn(file, kind);
  const rule = `${kind.flag} replaces only an empty file or an earlier ${name}; choose another name`;
  if (typeof format !== 'number') throw new InputError(`${file}: this is not a ${name}, and ${rule}`);
  if (format > kind.format) throw new InputError(`${file}: this ${name} is from a newer Offcut, and ${rule}`);
}

/** Refuses, before a run, the paths that it could not write or that hold something else. */
export function checkOutputs({ save, record }: { save?: string; record?: string }): void {
  const saveTarget = save === undefined ? undefined : checkPath(save, KINDS.save);
  const replayTarget = record === undefined ? undefined : checkPath(record, KINDS.replay);
  if (saveTarget !== undefined && saveTarget === replayTarget)
    throw new UsageError('--record and --save cannot write the same file');
  if (save !== undefined) checkContents(save, 'save');
  if (record !== undefined) checkContents(record, 'replay');
}

/** Writes a save or a replay, unless it would not load. */
export function writeOutput(file: string, name: KindName, text: string, rules: Rules): void {
  const refusal = `${file}: not written, as the ${name} would not load`;
  refuseIfLarge(refusal, Buffer.byteLength(text));
  KINDS[name].load(text, refusal, rules);
  // The path may have been taken during a long run.
  checkContents(file, name);
  replaceFile(file, text);
}
