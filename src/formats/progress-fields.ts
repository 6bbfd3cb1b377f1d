import * as v from 'valibot';
import { ANY_COUNT, numberSchema, textSchema } from '../ecs/field';
import { isRecord } from '../ecs/record';

export const objectOf = (schema: v.GenericSchema): v.GenericSchema =>
  v.pipe(v.custom<Record<string, unknown>>(isRecord, 'must be an object'), v.record(v.string(), schema));

/** The fields of a world's `Progress`, in any file that holds one. */
export const PROGRESS_FIELDS = {
  checkpoint: numberSchema({ min: -1, whole: true }),
  flags: v.array(textSchema, 'must be a list of flags'),
  kept: v.optional(objectOf(v.array(objectOf(numberSchema(ANY_COUNT)), 'must be a list'))),
};
