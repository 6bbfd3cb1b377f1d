import * as v from 'valibot';
import { CORE_COMPONENTS } from '../components/core';
import { MOST_ECHOES } from '../components/core/player';
import { LEVEL_FORMAT } from '../document/level';
import type { MedalTimes } from '../document/medals';
import { conditionSchema } from '../ecs/condition';
import { numberSchema, textSchema } from '../ecs/field';
import { outlined } from '../ecs/outline';
import { isRecord, recordSchema } from '../ecs/record';
import type { Rules } from '../rules/mechanic';
import { ALWAYS } from '../world/prefab';
import { routeSchema } from './route';
import { runSchema } from './run';

const angle = v.optional(numberSchema());

export const medalTimeSchema = numberSchema({ above: 0 });
const medalsSchema = v.pipe(
  recordSchema({ platinum: v.optional(medalTimeSchema), gold: medalTimeSchema, silver: medalTimeSchema }),
  v.check(
    (times) => (times as MedalTimes).gold <= (times as MedalTimes).silver,
    'must give silver at least as many seconds as gold',
  ),
  v.check(
    (times) => ((times as MedalTimes).platinum ?? 0) <= (times as MedalTimes).gold,
    'must give gold at least as many seconds as platinum',
  ),
);

const conditionalHint = recordSchema({ text: textSchema, when: v.optional(conditionSchema) });
export const hintsSchema = v.array(
  outlined(
    v.lazy((input) => (isRecord(input) ? conditionalHint : textSchema)),
    { forms: [textSchema, conditionalHint] },
  ),
  'must be a list of hints',
);

/** What a prefab and a placement may both have. */
function valueEntries({ components }: Rules): v.ObjectEntries {
  return {
    ...Object.fromEntries(
      Object.entries(components).flatMap(([name, each]) => (each ? [[name, v.nullish(each.schema)]] : [])),
    ),
    ...Object.fromEntries(ALWAYS.map((name) => [name, v.optional(CORE_COMPONENTS[name].schema)])),
    yaw: angle,
    pitch: angle,
    roll: angle,
  };
}

export function placementSchema(rules: Rules): v.GenericSchema {
  return recordSchema({
    prefab: textSchema,
    name: v.optional(textSchema),
    partOf: v.optional(textSchema),
    ...valueEntries(rules),
    position: CORE_COMPONENTS.position.schema,
  });
}

/** The shape of a level file: which fields there are, and what each may hold. */
export function levelSchema(rules: Rules): v.GenericSchema {
  const { environment } = rules;
  const prefabSchema = recordSchema({ extends: v.optional(textSchema), ...valueEntries(rules) });
  // Not valibot's `record`, which passes over a key such as "constructor" unchecked.
  const prefabsSchema = v.lazy((input) =>
    recordSchema(Object.fromEntries(Object.keys(isRecord(input) ? input : {}).map((name) => [name, prefabSchema]))),
  );
  return recordSchema({
    $schema: v.optional(textSchema),
    format: v.literal(LEVEL_FORMAT, `must be ${LEVEL_FORMAT}`),
    name: textSchema,
    echoes: v.optional(numberSchema({ min: 0, max: MOST_ECHOES, whole: true })),
    medals: v.optional(medalsSchema),
    hints: v.optional(hintsSchema),
    ...Object.fromEntries(Object.entries(environment).map(([name, { schema }]) => [name, v.optional(schema)])),
    prefabs: v.optional(prefabsSchema),
    entities: v.array(placementSchema(rules), 'must be a list of placements'),
    route: v.optional(routeSchema(rules)),
    proof: v.optional(runSchema),
  });
}
