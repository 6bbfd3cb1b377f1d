import * as v from 'valibot';
import { choiceSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import { InputError } from './errors';
import { upgradeProgress, type ProgressFormat1 } from './migrations';
import { findProblems, refuse } from './problems';
import { findTrackMiscounts, trackSchema, type PackedTrack } from './replay/replay';

export const PROGRESS_FORMAT = 2;

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** Where Continue takes up a chapter. */
export interface Place {
  /** Counted from 0, or -1 for the start. `name` finds it again if the level's checkpoints have changed. */
  checkpoint: number;
  name: string;
  flags: readonly string[];
  ticks: number;
  restarts: number;
  /** Why the run may set no record. */
  spoiled: readonly string[];
  /** When it was reached, in milliseconds since 1970. */
  at: number;
  /** Where the player had been until then, so that the run's ghost covers the whole chapter. */
  track?: PackedTrack;
}

/** A best time. A time on one layout of a chapter says nothing about another, so each layout has its own. */
export interface ChapterRecord {
  chapter: string;
  /** Of the level as it was. */
  checksum: string;
  ticks: number;
  medal: Medal;
}

/** Names a record and its run. */
export function recordKey({ chapter, checksum }: Pick<ChapterRecord, 'chapter' | 'checksum'>): string {
  return `${chapter}@${checksum}`;
}

/** By chapter id. Ids that this version does not know are kept. */
export interface Progress {
  format: typeof PROGRESS_FORMAT;
  /** The chapter that the title screen opens on. */
  latest?: string;
  places: Readonly<Partial<Record<string, Place>>>;
  /** The chapters that have been won, with a record or without. */
  finished: readonly string[];
  /** A chapter's later layouts follow its earlier ones. */
  records: readonly ChapterRecord[];
}

export const NO_PROGRESS: Readonly<Progress> = { format: PROGRESS_FORMAT, places: {}, finished: [], records: [] };

const count = numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER, whole: true });
const texts = v.array(textSchema, 'must be a list of texts');

function byChapter(schema: v.GenericSchema): v.GenericSchema {
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, 'must be an object'), v.record(v.string(), schema));
}

const time = numberSchema({ min: 1, max: Number.MAX_SAFE_INTEGER, whole: true });
const wholeTrack = v.pipe(
  trackSchema,
  v.check((track) => findTrackMiscounts(track as PackedTrack).length === 0, 'is damaged'),
);
const common = {
  latest: v.optional(textSchema),
  places: byChapter(
    recordSchema({
      checkpoint: numberSchema({ min: -1, whole: true }),
      name: textSchema,
      flags: texts,
      ticks: numberSchema({ min: 0, max: 0x7fffffff, whole: true }),
      restarts: count,
      spoiled: texts,
      at: count,
      track: v.optional(wholeTrack),
    }),
  ),
};
const format1Schema = recordSchema({ format: v.literal(1), ...common, bests: byChapter(time) });
const progressSchema = recordSchema({
  format: v.literal(PROGRESS_FORMAT, `must be ${PROGRESS_FORMAT}`),
  ...common,
  finished: texts,
  records: v.array(
    recordSchema({ chapter: textSchema, checksum: textSchema, ticks: time, medal: choiceSchema(MEDALS) }),
    'must be a list of records',
  ),
});

/** Whether some data's version, in `field`, is later than `known`. */
export function isNewer(input: unknown, known: number, field = 'format'): boolean {
  return isRecord(input) && typeof input[field] === 'number' && input[field] > known;
}

/** Returns the input as progress, or throws an InputError that says what is wrong with it. */
export function checkProgress(input: unknown, file: string): Progress {
  if (isNewer(input, PROGRESS_FORMAT)) throw new InputError(`${file}: it is from a newer version of Offcut`);
  const isFormat1 = isRecord(input) && input.format === 1;
  refuse(file, findProblems(isFormat1 ? format1Schema : progressSchema, input));
  return isFormat1 ? upgradeProgress(input as unknown as ProgressFormat1) : (input as Progress);
}

export function findRecord({ records }: Progress, key: string): ChapterRecord | undefined {
  return records.find((record) => recordKey(record) === key);
}

/** Keeps the better time and the further place of each chapter. The title screen follows `other`. */
export function mergeProgress(own: Progress, other: Progress): Progress {
  const places = new Map(Object.entries(own.places));
  for (const [id, place] of Object.entries(other.places))
    if (place && place.checkpoint > (places.get(id)?.checkpoint ?? -Infinity)) places.set(id, place);
  const records = new Map(own.records.map((record) => [recordKey(record), record]));
  for (const record of other.records)
    if (record.ticks < (records.get(recordKey(record))?.ticks ?? Infinity)) records.set(recordKey(record), record);
  return {
    format: PROGRESS_FORMAT,
    latest: other.latest ?? own.latest,
    places: Object.fromEntries(places),
    finished: [...new Set([...own.finished, ...other.finished])],
    records: [...records.values()],
  };
}
