import * as v from 'valibot';
import type { Level } from '../../document/level';
import type { Run } from '../../document/run';
import { isRecord } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import { checkLevel } from '../../formats/level';
import { isStockModel } from '../../formats/models/paths';
import { modelUses } from '../../formats/models/uses';
import { findProblems, refuse } from '../../formats/problems';
import { resolveLevel } from '../../formats/resolve';
import { runSchema } from '../../formats/run';
import type { Rules } from '../../rules/mechanic';

/** A fragment is `#link=1.<count>.<data>`: `count` characters of base64url, which hold the level's JSON in zlib's format. */
const PREFIX = '#link=';
const LINK_FORMAT = 1;
const THE_LINK = 'The link';
const MEGABYTE = 1024 * 1024;
export const LARGEST_UNPACKED = 8 * MEGABYTE;
/** Chromium opens no address over 2 MB. */
const LONGEST_DATA = 2_000_000;
/** Bytes handed to the unpacker at a time. It makes at most about a thousand of each. */
const MOUTHFUL = 1024;
const LIMIT = `the limit for a link is ${LARGEST_UNPACKED / MEGABYTE} MB`;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The place of the first model whose files would have to go with the level, which in a link they cannot. */
export function findOwnModel(level: Level, rules: Rules): string | undefined {
  return modelUses(resolveLevel(level, rules)).find(({ values: { model } }) =>
    [model?.file, model?.colliderFile].some((path) => path && !isStockModel(path)),
  )?.place;
}

function refuseModels(level: Level, rules: Rules, file: string, advice: string): void {
  const place = findOwnModel(level, rules);
  const fault = `names a model, which a link cannot carry; ${advice}`;
  if (place !== undefined) refuse(file, [{ place: `${place}.model.file`, fault }]);
}

/** Undefined as soon as more than `most` bytes have come out. */
async function pass(
  bytes: Uint8Array,
  through: CompressionStream | DecompressionStream,
  most: number,
): Promise<Blob | undefined> {
  const [writer, reader] = [through.writable.getWriter(), through.readable.getReader()];
  const feed = async (): Promise<void> => {
    for (let at = 0; at < bytes.length; at += MOUTHFUL) await writer.write(bytes.slice(at, at + MOUTHFUL));
    await writer.close();
  };
  // The reader hears of any fault too.
  feed().catch(() => undefined);
  const pieces: BlobPart[] = [];
  for (let size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
    if (size <= most) continue;
    void reader.cancel().catch(() => undefined);
    return undefined;
  }
}

/** What a link holds. `run` is somebody's, to race. */
export interface Linked {
  level: Level;
  run?: Run;
}

/** The fragment that carries a level. Throws an InputError if it cannot be carried. */
export async function writeLink({ level, run }: Linked, rules: Rules): Promise<string> {
  refuseModels(level, rules, level.name, 'share the level and its models as files');
  const json = new TextEncoder().encode(JSON.stringify({ ...level, run }));
  const packed =
    json.length <= LARGEST_UNPACKED && (await pass(json, new CompressionStream('deflate'), LONGEST_DATA * 0.75));
  if (!packed) throw new InputError(`${level.name}: too large to share as a link; share it as a file`);
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${PREFIX}${LINK_FORMAT}.${data.length}.${data}`;
}

/** The whole address, for the page that is open. */
export async function addressOf(linked: Linked, rules: Rules, { href }: Location): Promise<string> {
  return href.replace(/[?#].*/s, '') + (await writeLink(linked, rules));
}

function damaged(): InputError {
  return new InputError(`${THE_LINK} is damaged: some of it has been changed. Ask for it again.`);
}

function dataOf(fragment: string): string {
  const body = fragment.slice(PREFIX.length);
  const format = Number.parseInt(body);
  if (format > LINK_FORMAT) {
    throw new InputError(
      `${THE_LINK} has format ${format}, which is newer than this version of Offcut reads (${LINK_FORMAT}); update Offcut.`,
    );
  }
  const [, count = '', rest = ''] = /^1\.(\d+)\.(.*)$/s.exec(body) ?? [];
  if (count === '' && !/^(?:1(?:\.\d*)?)?$/.test(body)) throw damaged();
  if (count === '' || rest.length < Number(count)) {
    const share = count === '' ? '' : `: it has ${rest.length} of its level's ${count} characters`;
    throw new InputError(`${THE_LINK} is cut short${share}. Copy all of it, or ask for the level as a file.`);
  }
  // Whatever follows is a full stop or a bracket from the message that it came in.
  return rest.slice(0, Number(count));
}

/** The level in a fragment. It is only ever data. Throws an InputError that says what is wrong. */
export async function readLink(fragment: string, rules: Rules): Promise<Linked> {
  const data = dataOf(fragment);
  let unpacked: Blob | undefined;
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    unpacked = await pass(bytes, new DecompressionStream('deflate'), LARGEST_UNPACKED);
  } catch {
    throw damaged();
  }
  if (!unpacked) throw new InputError(`${THE_LINK} unpacks to too much: ${LIMIT}.`);
  const input = parseJson(await unpacked.text(), THE_LINK);
  const { run, ...rest } = isRecord(input) ? input : {};
  const level = checkLevel(run === undefined ? input : rest, THE_LINK, rules);
  refuse(THE_LINK, findProblems(v.optional(runSchema), run, 'run'));
  refuseModels(level, rules, THE_LINK, 'nothing is fetched for one');
  return { level, run: run as Run | undefined };
}
