import * as v from 'valibot';
import { MEDALS } from '../document/medals';
import { choiceSchema, countSchema, numberSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import { InputError } from './errors';
import { upgradeProgress, type ProgressFormat1 } from './migrations';
import { findProblems, refuse } from './problems';
import {
  bestMedal,
  isBetter,
  PROGRESS_FORMAT,
  recordKey,
  type ChapterRecord,
  type StoryProgress,
} from './progress-data';
import { objectOf, PROGRESS_FIELDS } from './progress-fields';
import { findTrackMiscounts, trackSchema, type PackedTrack } from './replay/track';

const texts = v.array(textSchema, 'must be a list of texts');

const time = numberSchema({ min: 1, max: Number.MAX_SAFE_INTEGER, whole: true });
const rewound = v.optional(v.boolean('must be true or false'));
const wholeTrack = v.pipe(
  trackSchema,
  v.check((track) => findTrackMiscounts(track as PackedTrack).length === 0, 'is damaged'),
);
const common = {
  latest: v.optional(textSchema),
  places: objectOf(
    recordSchema({
      ...PROGRESS_FIELDS,
      name: textSchema,
      ticks: numberSchema({ min: 0, max: 0x7fffffff, whole: true }),
      restarts: countSchema,
      spoiled: texts,
      rewound,
      at: countSchema,
      track: v.optional(wholeTrack),
    }),
  ),
};
const format1Schema = recordSchema({ format: v.literal(1), ...common, bests: objectOf(time) });
const progressSchema = recordSchema({
  format: v.literal(PROGRESS_FORMAT, `must be ${PROGRESS_FORMAT}`),
  ...common,
  finished: texts,
  extras: v.optional(texts),
  records: v.array(
    recordSchema({
      chapter: textSchema,
      checksum: textSchema,
      ticks: time,
      medal: v.optional(choiceSchema(MEDALS)),
      rewound,
    }),
    'must be a list of records',
  ),
});

/** Whether some data's version, in `field`, is later than `known`. */
export function isNewer(input: unknown, known: number, field = 'format'): boolean {
  return isRecord(input) && typeof input[field] === 'number' && input[field] > known;
}

/** Returns the input as progress, or throws an InputError that says what is wrong with it. */
export function checkProgress(input: unknown, file: string): StoryProgress {
  if (isNewer(input, PROGRESS_FORMAT)) throw new InputError(`${file}: it is from a newer version of Offcut`);
  const isFormat1 = isRecord(input) && input.format === 1;
  refuse(file, findProblems(isFormat1 ? format1Schema : progressSchema, input));
  return isFormat1 ? upgradeProgress(input as unknown as ProgressFormat1) : (input as StoryProgress);
}

export function findRecord({ records }: StoryProgress, key: string): ChapterRecord | undefined {
  return records.find((record) => recordKey(record) === key);
}

/** Keeps the better record, the better medal and the further place of each chapter. The title screen follows `other`. */
export function mergeProgress(own: StoryProgress, other: StoryProgress): StoryProgress {
  const places = new Map(Object.entries(own.places));
  for (const [id, place] of Object.entries(other.places))
    if (place && place.checkpoint > (places.get(id)?.checkpoint ?? -Infinity)) places.set(id, place);
  const records = new Map(own.records.map((record) => [recordKey(record), record]));
  for (const record of other.records) {
    const old = records.get(recordKey(record));
    // Medal times may have become stricter since the slower run.
    const medal = bestMedal([record, old]);
    records.set(recordKey(record), { ...(old && !isBetter(record, old) ? old : record), ...(medal && { medal }) });
  }
  const extras = [...new Set([...(own.extras ?? []), ...(other.extras ?? [])])];
  return {
    format: PROGRESS_FORMAT,
    latest: other.latest ?? own.latest,
    places: Object.fromEntries(places),
    finished: [...new Set([...own.finished, ...other.finished])],
    records: [...records.values()],
    ...(extras.length > 0 && { extras }),
  };
}
