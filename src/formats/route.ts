import * as v from 'valibot';
import { conditionSchema } from '../ecs/condition';
import { choiceSchema, numberSchema, textSchema, tripleSchema } from '../ecs/field';
import { ACTIONS } from '../components/core/intent';
import { isRecord, recordSchema } from '../ecs/record';
import type { StepKind, StepKinds } from '../document/route';

const to = tripleSchema();
const positive = v.optional(numberSchema({ above: 0 }));
const slow = v.optional(v.boolean('must be true or false'));

export const STEP_FIELDS: { [Kind in StepKind]: Record<keyof StepKinds[Kind], v.GenericSchema> } = {
  go: { to, within: positive },
  hop: { to },
  ram: { target: textSchema },
  push: { to, heaviest: positive, within: positive },
  mount: {},
  wait: {
    until: v.optional(conditionSchema),
    target: v.optional(textSchema),
    near: v.optional(to),
    within: positive,
    clear: v.optional(to),
  },
  leap: { to },
  climb: { to, within: positive },
  shoot: { target: v.optional(textSchema), at: v.optional(to), slow },
  volley: {
    targets: v.pipe(v.array(textSchema, 'must be a list of names'), v.nonEmpty('must name something')),
    until: conditionSchema,
    slow,
  },
  chase: { until: v.optional(conditionSchema), seconds: positive },
  fly: { to: v.optional(to), target: v.optional(textSchema), speed: positive },
  look: { at: to, seconds: positive },
  talk: { target: textSchema },
  take: { target: textSchema },
  throw: { target: v.optional(textSchema), at: v.optional(to), until: v.optional(conditionSchema) },
  spar: { target: textSchema },
  ladder: { target: textSchema },
  press: { action: choiceSchema(ACTIONS) },
};

const kind = choiceSchema(Object.keys(STEP_FIELDS));
const stepSchemas = new Map<unknown, v.GenericSchema>(
  Object.entries(STEP_FIELDS).map(([name, fields]) => [name, recordSchema({ do: kind, ...fields })]),
);
const unknownStep = v.object({ do: kind }, 'must be an object');
const step = v.lazy((input) => (isRecord(input) ? stepSchemas.get(input.do) : undefined) ?? unknownStep);

export const routeSchema: v.GenericSchema = v.array(
  recordSchema({
    from: v.optional(textSchema),
    unless: v.optional(conditionSchema),
    steps: v.array(step, 'must be a list of steps'),
  }),
  'must be a list of legs',
);
