import type { Component } from '../../src/ecs/component';
import { isRecord } from '../../src/ecs/record';
import { stepFields } from '../../src/formats/route';
import { STOCK_RULES } from '../../src/mechanics/stock';
import type { Prefab } from '../../src/world/prefab';
import { commentsIn, type Comments } from './comments';
import { recordToJsonSchema, toJsonSchema, type JsonSchema } from '../../src/formats/json-schema';

/** A component, scene section or route step. Its schema has the defaults, and the descriptions that were written. */
export interface Entry {
  name: string;
  schema: JsonSchema;
  needs?: readonly string[];
  conflicts?: readonly string[];
}

/** All that a level file may name. */
export interface Catalogue {
  components: Entry[];
  sections: Entry[];
  steps: Entry[];
  prefabs: { name: string; description: string; values: Prefab }[];
  /** Of `Level`, `Placement`, `Prefab` and `Leg`, and their members. */
  comments: Comments;
}

const WHEN = 'It works while this holds: a flag, `!flag`, or a list of those.';

/** The interface that describes each object within a field. */
const NESTED: Partial<Record<string, string>> = {
  'terrain.hills': 'Hill',
  'terrain.pads': 'Pad',
  'terrain.paths': 'Track',
  'dialogue.lines': 'Remark',
  faces: 'Face',
};

/** Adds the comments under `key` to a schema, and to the objects that it holds. */
function described(schema: JsonSchema, key: string, comments: Comments): JsonSchema {
  const { properties, items, anyOf } = schema;
  const inner = (each: JsonSchema): JsonSchema => ({ ...described(each, key, comments), description: undefined });
  const field = ([name, each]: [string, JsonSchema]): [string, JsonSchema] => {
    const nested = NESTED[`${key}.${name}`] ?? NESTED[key];
    const whole = nested === undefined ? each : described(each, nested, comments);
    const description = comments.get(`${key}.${name}`) ?? whole.description ?? (name === 'when' ? WHEN : undefined);
    return [name, { ...whole, description }];
  };
  return {
    description: comments.get(key),
    ...schema,
    ...(properties && { properties: Object.fromEntries(Object.entries(properties).map(field)) }),
    ...(items && { items: inner(items) }),
    ...(anyOf && { anyOf: anyOf.map(inner) }),
  };
}

/** The components that conflicts name, with each trait replaced by the others that have it. */
function conflictsOf(name: string, named: readonly string[] = []): string[] {
  const all = Object.entries(STOCK_RULES.components);
  return named.flatMap((conflict) =>
    all.flatMap(([other, each]) =>
      other !== name && [other, ...(each?.traits ?? [])].includes(conflict) ? other : [],
    ),
  );
}

function entryOf(name: string, component: Component, comments: Comments): Entry {
  const { schema, initial, needs } = component;
  const conflicts = conflictsOf(name, component.conflicts);
  const json = described(toJsonSchema(schema), name, comments);
  if (!isRecord(initial)) return { name, needs, conflicts, schema: { ...json, default: initial } };
  const fields = Object.entries(json.properties ?? {});
  const properties = Object.fromEntries(fields.map(([field, each]) => [field, { ...each, default: initial[field] }]));
  return { name, needs, conflicts, schema: { ...json, properties } };
}

/** The comments within the declarations that `prefix` matches, by the rest of their keys. */
function membersOf(comments: Comments, prefix: RegExp): Comments {
  return new Map([...comments].flatMap(([key, text]) => (prefix.test(key) ? [[key.replace(prefix, ''), text]] : [])));
}

/** A declaration is found by its name: the component's own, or the prefab's in camel case. */
export function catalogue(root: string): Catalogue {
  const components = commentsIn(root, 'src/components');
  const prefabs = commentsIn(root, 'src/prefabs');
  const comments = commentsIn(root, 'src/document', 'src/world/prefab.ts');
  const sections = new Map([...components, ...membersOf(comments, /^CORE_ENVIRONMENT\./)]);
  const steps = membersOf(commentsIn(root, 'src/routes', 'src/sim/autopilot/steps.ts'), /^\w+Steps\./);
  return {
    comments,
    components: Object.entries(STOCK_RULES.components).flatMap(([name, each]) =>
      each ? entryOf(name, each, components) : [],
    ),
    sections: Object.entries(STOCK_RULES.environment).map(([name, each]) => entryOf(name, each, sections)),
    steps: Object.entries(stepFields(STOCK_RULES)).map(([name, fields]) => ({
      name,
      schema: described(recordToJsonSchema(fields), name, steps),
    })),
    prefabs: [...STOCK_RULES.prefabs].map(([name, values]) => ({
      name,
      values,
      description: prefabs.get(name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())) ?? '',
    })),
  };
}
