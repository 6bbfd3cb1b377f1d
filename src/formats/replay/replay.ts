import * as v from 'valibot';
import { choiceSchema, countSchema, numberSchema, textSchema } from '../../ecs/field';
import { isRecord, recordSchema } from '../../ecs/record';
import type { Problem } from '../../rules/checks';
import type { CheckpointState } from '../../world/progress';
import type { Outcome } from '../../world/world';
import { checksumOf } from '../checksum';
import { InputError, messageOf } from '../errors';
import { INPUT_FIELDS, miscountedInputs, type PackedInputs } from '../inputs';
import { parseJson } from '../json';
import { upgradeKept } from '../migrations';
import { findProblems, refuse } from '../problems';
import { PROGRESS_FIELDS } from '../progress-fields';
import { findTrackMiscounts, LONGEST_REPLAY, trackSchema, unless, type PackedTrack } from './track';

export const REPLAY_FORMAT = 1;
/** Ticks between a replay's `hashes`. */
export const HASH_EVERY = 120;

/** The checkpoint was set from outside the game, after `tick`. */
export interface Jump extends CheckpointState {
  tick: number;
}

/** A run, as plain data that is the same in a file and in storage. */
export interface Replay {
  replay: typeof REPLAY_FORMAT;
  level: { name: string; id?: string; checksum: string };
  seed: number;
  /** The tick that it began at, and the number that it lasts. */
  start: number;
  ticks: number;
  outcome: Outcome;
  restarts: number;
  /** The world's hash at the end. A crowded level that was won or lost in the page has none. */
  hash?: string;
  /** Why it may set no record. One that may has no reasons. */
  spoiled: readonly string[];
  /** Whether ticks were undone. It holds those that were kept. */
  rewound?: true;
  intents: PackedInputs;
  jumps: readonly Jump[];
  /** A checksum of all that moves, one character for each tick. */
  pulses: string;
  hashes: readonly string[];
  /** Of the components' names and fields. The hashes can be compared only in a game where it is the same. */
  layout?: string;
  /** A level with no player has none. */
  track?: PackedTrack;
  /** The save file that it began from. It is checked only when played, since a ghost does without it. */
  from?: unknown;
}

const texts = v.array(textSchema, 'must be a list of texts');
const hash = v.pipe(textSchema, v.regex(/^[0-9a-f]{8}$/, 'must be eight hexadecimal digits'));

/** Far more than any save has. A replay is written out again with its `from` unchecked. */
const DEEPEST_SAVE = 100;

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isWithin(depth - 1, part));
}

const replaySchema = recordSchema({
  replay: v.literal(REPLAY_FORMAT, `must be ${REPLAY_FORMAT}`),
  level: recordSchema({ name: textSchema, id: v.optional(textSchema), checksum: hash }),
  seed: numberSchema({ min: 0, max: 0xffffffff, whole: true }),
  start: countSchema,
  ticks: numberSchema({ min: 0, max: LONGEST_REPLAY, whole: true }),
  outcome: choiceSchema(['playing', 'won', 'lost']),
  restarts: countSchema,
  hash: v.optional(hash),
  spoiled: texts,
  rewound: v.optional(v.literal(true, 'must be true, or left out')),
  intents: recordSchema(INPUT_FIELDS),
  jumps: v.array(recordSchema({ tick: countSchema, ...PROGRESS_FIELDS }), 'must be a list of jumps'),
  pulses: textSchema,
  hashes: v.array(hash, 'must be a list of hashes'),
  layout: v.optional(hash),
  track: v.optional(trackSchema),
  from: v.optional(
    v.custom((save) => isWithin(DEEPEST_SAVE, save), `must be a save, nested at most ${DEEPEST_SAVE} deep`),
  ),
  checksum: v.optional(textSchema),
});

function findMiscounts({ ticks, intents, pulses, hashes, track }: Replay): Problem[] {
  const periods = Math.floor(ticks / HASH_EVERY);
  return [
    ...miscountedInputs(intents, ticks).flatMap((name) => unless(false, `intents.${name}`, ticks, 'numbers')),
    ...unless(pulses.length === ticks, 'pulses', ticks, 'characters'),
    ...unless(hashes.length === periods, 'hashes', periods, 'hashes'),
    ...(track ? findTrackMiscounts(track) : []),
  ];
}

/** Whether some data claims to be a replay, of any version. */
export function isReplay(input: unknown): input is Record<string, unknown> {
  return isRecord(input) && input.replay !== undefined;
}

/** Returns the input as a replay, or throws an InputError that says what is wrong with it. */
export function checkReplay(input: unknown, file: string): Replay {
  if (!isReplay(input)) throw new InputError(`${file}: not a replay: it has no "replay" field`);
  if (typeof input.replay === 'number' && input.replay > REPLAY_FORMAT) {
    const fault = `is format ${input.replay}, which is newer than this version of Offcut reads (${REPLAY_FORMAT}); update Offcut`;
    refuse(file, [{ place: 'replay', fault }]);
  }
  refuse(file, findProblems(replaySchema, input));
  const { checksum, ...replay } = input as unknown as Replay & { checksum?: string };
  refuse(file, findMiscounts(replay));
  if (checksum !== undefined && checksum !== sealOf(replay)) {
    const fault = 'does not match, so the file is damaged; if it was edited on purpose, remove the checksum';
    refuse(file, [{ place: 'checksum', fault }]);
  }
  return { ...replay, jumps: replay.jumps.map(upgradeKept) };
}

/** Whether a file opens as `writeReplay` does, even if the rest is missing. */
export function startsAsReplay(text: string): boolean {
  return /^\s*\{\s*"replay"\s*:/.test(text);
}

export function parseReplay(text: string, file: string): Replay {
  let input: unknown;
  try {
    input = parseJson(text, file);
  } catch (error) {
    if (!startsAsReplay(text)) throw error;
    throw new InputError(`${messageOf(error)}; the replay is cut short or damaged`);
  }
  return checkReplay(input, file);
}

/** A save has a checksum of its own. */
function sealOf(replay: Replay): string {
  return checksumOf({ ...replay, from: undefined });
}

/** The text of a replay file, a field to a line. */
export function writeReplay({ replay: format, ...rest }: Replay): string {
  const replay = { replay: format, ...rest };
  const fields = Object.entries<unknown>({ ...replay, checksum: sealOf(replay) });
  const lines = fields.flatMap(([key, value]) => (value === undefined ? [] : `  "${key}": ${JSON.stringify(value)}`));
  return `{\n${lines.join(',\n')}\n}\n`;
}
