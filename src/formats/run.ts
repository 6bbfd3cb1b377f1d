import * as v from 'valibot';
import type { Run } from '../document/run';
import { numberSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { INPUT_FIELDS, miscountedInputs } from './inputs';

/** An hour, in ticks. Whoever opens a link has to simulate it. */
export const LONGEST_RUN = 60 * 60 * 60;

const fields = recordSchema({
  seed: v.optional(numberSchema({ min: 0, max: 0xffffffff, whole: true })),
  ticks: numberSchema({ min: 1, max: LONGEST_RUN, whole: true }),
  inputs: recordSchema(INPUT_FIELDS),
});

function isWhole({ inputs, ticks }: Run): boolean {
  return miscountedInputs(inputs, ticks).length === 0;
}

export const runSchema = v.pipe(
  fields,
  v.check((run) => isWhole(run as Run), 'must hold one input for each of its ticks'),
);
