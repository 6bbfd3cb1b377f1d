import { conditionSchema } from '../../src/ecs/condition';
import { numberSchema } from '../../src/ecs/field';
import { LEVEL_FORMAT } from '../../src/document/level';
import { hintsSchema, medalTimeSchema } from '../../src/formats/level-schema';
import { runSchema } from '../../src/formats/run';
import { MOST_ENTITIES } from '../../src/world/entities';
import { ALWAYS } from '../../src/world/prefab';
import type { Catalogue, Entry } from './catalogue';
import { objectOf, toJsonSchema, type JsonSchema } from '../../src/formats/json-schema';

type Properties = Record<string, JsonSchema>;

const TEXT: JsonSchema = { type: 'string' };
const ref = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
const PREFAB_NAME: JsonSchema = { allOf: [ref('prefab-name')] };

/** An editor shows one field at a time, so a field with no description gets the sentences that mention it. */
function forEditors(schema: JsonSchema): JsonSchema {
  const { properties, description = '' } = schema;
  if (!properties) return schema;
  const fields = Object.entries(properties).map(([name, field]): [string, JsonSchema] => {
    const naming = description.split(/(?<=\.) (?=[A-Z`])/).filter((sentence) => sentence.includes(`\`${name}\``));
    const words = field.description ?? (naming.join(' ') || description);
    return [name, { ...field, description: words, ...(name === 'prefab' && PREFAB_NAME) }];
  });
  return { ...schema, properties: Object.fromEntries(fields) };
}

function byName(entries: readonly Entry[], schemaOf: (entry: Entry) => JsonSchema): Properties {
  return Object.fromEntries(entries.map((entry) => [entry.name, schemaOf(entry)]));
}

function componentOf({ name, schema }: Entry): JsonSchema {
  const { description, ...rest } = forEditors(schema);
  return { description, ...(ALWAYS.some((each) => each === name) ? rest : { anyOf: [rest, { type: 'null' }] }) };
}

/** Not `oneOf`, with which a validator would report the faults of every other kind of step too. */
function stepOf(steps: readonly Entry[]): JsonSchema {
  const kinds = steps.map(({ name, schema }) => ({ const: name, description: schema.description }));
  return {
    type: 'object',
    properties: { do: { anyOf: kinds } },
    required: ['do'],
    allOf: steps.map(({ name, schema }) => ({
      if: { properties: { do: { const: name } }, required: ['do'] },
      then: objectOf({ do: {}, ...forEditors(schema).properties }, schema.required),
    })),
  };
}

/** The JSON Schema of a level file. Cross-references, such as whether a name exists, are left to `offcut check`. */
export function levelJsonSchema({ components, sections, steps, prefabs, comments }: Catalogue): JsonSchema {
  const members = (type: string, properties: Properties): Properties =>
    Object.fromEntries(
      Object.entries(properties).map(([name, each]) => [
        name,
        { description: comments.get(`${type}.${name}`), ...each },
      ]),
    );
  const angle = toJsonSchema(numberSchema());
  const values = {
    ...members('Prefab', { yaw: angle, pitch: angle, roll: angle }),
    ...byName(components, ({ name }) => ref(name)),
  };
  const leg = { from: TEXT, unless: toJsonSchema(conditionSchema), steps: { type: 'array', items: ref('route-step') } };
  const seconds = toJsonSchema(medalTimeSchema);
  const level = members('Level', {
    format: { const: LEVEL_FORMAT },
    name: TEXT,
    prefabs: { type: 'object', additionalProperties: ref('level-prefab') },
    entities: { type: 'array', maxItems: MOST_ENTITIES, items: ref('level-placement') },
    route: { type: 'array', items: objectOf(members('Leg', leg), ['steps']) },
    proof: toJsonSchema(runSchema),
    hints: toJsonSchema(hintsSchema),
    medals: objectOf({ platinum: seconds, gold: seconds, silver: seconds }, ['gold', 'silver']),
  });
  const save = { type: 'object', description: 'A game in progress, which Offcut writes.' };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Offcut level',
    ...objectOf({ $schema: TEXT, ...level, ...byName(sections, ({ schema }) => forEditors(schema)), save }, [
      'format',
      'name',
      'entities',
    ]),
    definitions: {
      // Any string is valid, since a level may define prefabs. The stock names are listed for autocompletion.
      'prefab-name': { anyOf: [...prefabs.map(({ name, description }) => ({ const: name, description })), TEXT] },
      'level-prefab': objectOf({ ...members('Prefab', { extends: PREFAB_NAME }), ...values }),
      'level-placement': objectOf(
        { ...members('Placement', { prefab: PREFAB_NAME, name: TEXT, partOf: TEXT }), ...values },
        ['prefab', 'position'],
      ),
      'route-step': stepOf(steps),
      ...byName(components, componentOf),
    },
  };
}
