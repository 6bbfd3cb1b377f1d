import * as v from 'valibot';
import { numberSchema, textSchema } from '../components/field';
import { isRecord, recordSchema } from '../components/record';
import { InputError } from './errors';
import { findProblems, refuse } from './problems';

export const PROGRESS_FORMAT = 1;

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
}

/** By chapter id. Ids that this version does not know are kept. */
export interface Progress {
  format: typeof PROGRESS_FORMAT;
  /** The chapter that the title screen opens on. */
  latest?: string;
  places: Readonly<Partial<Record<string, Place>>>;
  /** In ticks. */
  bests: Readonly<Partial<Record<string, number>>>;
}

export const NO_PROGRESS: Readonly<Progress> = { format: PROGRESS_FORMAT, places: {}, bests: {} };

const count = numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER, whole: true });
const texts = v.array(textSchema, 'must be a list of texts');

function byChapter(schema: v.GenericSchema): v.GenericSchema {
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, 'must be an object'), v.record(v.string(), schema));
}

const progressSchema = recordSchema({
  format: v.literal(PROGRESS_FORMAT, `must be ${PROGRESS_FORMAT}`),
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
    }),
  ),
  bests: byChapter(numberSchema({ min: 1, max: Number.MAX_SAFE_INTEGER, whole: true })),
});

/** Whether some data's version, in `field`, is later than `known`. */
export function isNewer(input: unknown, known: number, field = 'format'): boolean {
  return isRecord(input) && typeof input[field] === 'number' && input[field] > known;
}

/** Returns the input as progress, or throws an InputError that says what is wrong with it. */
export function checkProgress(input: unknown, file: string): Progress {
  if (isNewer(input, PROGRESS_FORMAT)) throw new InputError(`${file}: it is from a newer version of Offcut`);
  refuse(file, findProblems(progressSchema, input));
  return input as Progress;
}

/** Keeps the better time and the further place of each chapter. */
export function mergeProgress(own: Progress, other: Progress): Progress {
  const [places, bests] = [new Map(Object.entries(own.places)), new Map(Object.entries(own.bests))];
  for (const [id, place] of Object.entries(other.places))
    if (place && place.checkpoint > (places.get(id)?.checkpoint ?? -Infinity)) places.set(id, place);
  for (const [id, ticks = Infinity] of Object.entries(other.bests))
    bests.set(id, Math.min(ticks, bests.get(id) ?? Infinity));
  const reachedAt = ({ latest = '', places }: Progress): number => places[latest]?.at ?? 0;
  const latest = reachedAt(other) > reachedAt(own) ? other.latest : (own.latest ?? other.latest);
  return { format: PROGRESS_FORMAT, latest, places: Object.fromEntries(places), bests: Object.fromEntries(bests) };
}
