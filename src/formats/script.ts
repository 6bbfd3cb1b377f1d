import * as v from 'valibot';
import type { ActionSet } from '../components/core/actions';
import { choiceSchema, numberSchema, tupleSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';
import { findProblems, refuse } from './problems';

/** `yaw` and `pitch` stay set; `move`, as `[right, forward]`, and `hold` last for the step. */
export interface ScriptStep {
  readonly ticks: number;
  readonly yaw?: number;
  readonly pitch?: number;
  readonly move?: readonly [right: number, forward: number];
  readonly hold?: readonly string[];
}

export type Script = readonly ScriptStep[];

const scriptSchema = (actions: ActionSet): v.GenericSchema =>
  v.array(
    recordSchema({
      ticks: numberSchema({ min: 0, max: 100_000_000, whole: true }),
      yaw: v.optional(numberSchema()),
      pitch: v.optional(numberSchema()),
      move: v.optional(tupleSchema(['right', 'forward'])),
      hold: v.optional(v.array(choiceSchema(actions.names), 'must be a list of actions')),
    }),
    'must be a list of steps',
  );

/** Returns the input as a script, or throws an InputError that lists what is wrong with it. */
export function checkScript(input: unknown, file: string, actions: ActionSet): Script {
  refuse(file, findProblems(scriptSchema(actions), input));
  return input as Script;
}
