import * as v from 'valibot';
import { conditionSchema } from '../ecs/condition';
import { choiceSchema, textSchema } from '../ecs/field';
import { isRecord, recordSchema } from '../ecs/record';
import type { Rules } from '../rules/mechanic';
import { HELD_ACTIONS, type StepFields } from '../rules/routes';

/** The fields of each kind of step. */
export function stepFields({ steps, actions }: Rules): Record<string, Record<string, v.GenericSchema>> {
  const action = choiceSchema(actions.names);
  const hold = v.optional(v.array(action, 'must be a list of actions'));
  const schemasOf = (fields: StepFields): Record<string, v.GenericSchema> =>
    Object.fromEntries(
      Object.entries(fields).map(([name, each]) => [
        name,
        each === HELD_ACTIONS ? hold : 'initial' in each ? v.optional(each.schema) : each,
      ]),
    );
  const kinds = Object.entries<{ fields: StepFields }>(steps).map(
    ([kind, step]) => [kind, schemasOf(step.fields)] as const,
  );
  return { ...Object.fromEntries(kinds), press: { action } };
}

export function routeSchema(rules: Rules): v.GenericSchema {
  const kinds = stepFields(rules);
  const kind = choiceSchema(Object.keys(kinds));
  const schemas = new Map<unknown, v.GenericSchema>(
    Object.entries(kinds).map(([name, fields]) => [name, recordSchema({ do: kind, ...fields })]),
  );
  const unknownStep = v.object({ do: kind }, 'must be an object');
  const step = v.lazy((input) => (isRecord(input) ? schemas.get(input.do) : undefined) ?? unknownStep);
  return v.array(
    recordSchema({
      from: v.optional(textSchema),
      unless: v.optional(conditionSchema),
      steps: v.array(step, 'must be a list of steps'),
    }),
    'must be a list of legs',
  );
}
