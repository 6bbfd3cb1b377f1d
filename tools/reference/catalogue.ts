import { STOCK_PREFABS } from '../../src/app/temporary';
import { SCENE } from '../../src/document/environment';
import type { Component } from '../../src/ecs/component';
import { isRecord } from '../../src/ecs/record';
import { COMPONENTS } from '../../src/ecs/registry';
import { STEP_FIELDS } from '../../src/formats/route';
import type { Prefab } from '../../src/world/prefab';
import { commentsIn, type Comments } from './comments';
import { recordToJsonSchema, toJsonSchema, type JsonSchema } from './json-schema';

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

function entryOf(
  name: string,
  { schema, initial, needs, conflicts }: Component,
  key: string,
  comments: Comments,
): Entry {
  const json = described(toJsonSchema(schema), key, comments);
  if (!isRecord(initial)) return { name, needs, conflicts, schema: { ...json, default: initial } };
  const fields = Object.entries(json.properties ?? {});
  const properties = Object.fromEntries(fields.map(([field, each]) => [field, { ...each, default: initial[field] }]));
  return { name, needs, conflicts, schema: { ...json, properties } };
}

/** A declaration is found by its name: the component's own, or the prefab's in camel case. */
export function catalogue(root: string): Catalogue {
  const components = commentsIn(root, 'src/components');
  const prefabs = commentsIn(root, 'src/prefabs');
  const comments = commentsIn(
    root,
    'src/levels/level.ts',
    'src/levels/scene.ts',
    'src/levels/route.ts',
    'src/world/prefab.ts',
  );
  return {
    comments,
    components: Object.entries<Component>(COMPONENTS).map(([name, each]) => entryOf(name, each, name, components)),
    sections: Object.entries<Component>(SCENE).map(([name, each]) => entryOf(name, each, `SCENE.${name}`, comments)),
    steps: Object.entries(STEP_FIELDS).map(([name, fields]) => ({
      name,
      schema: described(recordToJsonSchema(fields), `StepKinds.${name}`, comments),
    })),
    prefabs: [...STOCK_PREFABS].map(([name, values]) => ({
      name,
      values,
      description: prefabs.get(name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())) ?? '',
    })),
  };
}
