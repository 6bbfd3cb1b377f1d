import * as v from 'valibot';
import { ANY_NUMBER, numberSchema, textSchema } from '../ecs/field';
import { isRecord } from '../ecs/record';

/** An object with any keys. Valibot's `record` would pass over those such as `constructor` unchecked. */
export const objectOf = (schema: v.GenericSchema): v.GenericSchema =>
  v.lazy((input) =>
    isRecord(input)
      ? v.object(Object.fromEntries(Object.keys(input).map((key) => [key, schema])))
      : v.custom(isRecord, 'must be an object'),
  );

/** The fields of a world's `Progress`, in any file that holds one. */
export const PROGRESS_FIELDS = {
  checkpoint: numberSchema({ min: -1, whole: true }),
  flags: v.array(textSchema, 'must be a list of flags'),
  kept: v.optional(objectOf(v.array(objectOf(numberSchema(ANY_NUMBER)), 'must be a list'))),
};
