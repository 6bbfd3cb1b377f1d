// The fields of a thing's components, and the values in them that stand for something.
import type { Edit } from '../../document/edits';
import type { AnyField } from '../../ecs/field';
import type { Meaning } from '../../ecs/outline';
import { isEqual, isRecord, ownValue } from '../../ecs/record';
import { fieldToJsonSchema, type JsonSchema } from '../../formats/json-schema';
import type { Rules } from '../../rules/mechanic';
import { ALWAYS, componentsOf, type Placement } from '../../world/prefab';
import type { Thing } from './things';

export interface FieldValue {
  component: string;
  /** Empty for a component that is one value, such as `spin`. */
  name: string;
  schema: JsonSchema;
  value: unknown;
  initial: unknown;
  /** What it would be if the placement did not set it. */
  inherited: unknown;
  /** Whether the thing has this component from its prefab. */
  isInherited: boolean;
}

/** Gives a value's replacement, or undefined to take it away. */
export type Rewrite = (meaning: Meaning, value: unknown) => unknown;

const SCHEMAS = new WeakMap<AnyField, JsonSchema>();
const FIELDS = new WeakMap<Thing, readonly FieldValue[]>();

export function schemaOf(name: string, field: AnyField): JsonSchema {
  const schema = SCHEMAS.get(field) ?? fieldToJsonSchema(name, field.schema);
  SCHEMAS.set(field, schema);
  return schema;
}

/** All but its position, rotation and size. */
export function fieldsOf(thing: Thing, { components }: Rules): readonly FieldValue[] {
  const known = FIELDS.get(thing);
  if (known) return known;
  const fromPrefab = componentsOf(thing.prefab, components);
  const fields = [...thing.components].flatMap((component) => {
    const declared = components[component];
    if (!declared || declared.transient || ALWAYS.some((each) => each === component)) return [];
    return Object.entries<AnyField>(declared.fields ?? { '': declared }).map(([name, field]): FieldValue => {
      const read = (values: object): unknown => {
        const whole = ownValue(values, component);
        return (name ? ownValue(whole, name) : whole) ?? field.initial;
      };
      const [value, inherited, isInherited] = [read(thing.values), read(thing.prefab), fromPrefab.has(component)];
      return { component, name, schema: schemaOf(name, field), value, initial: field.initial, inherited, isInherited };
    });
  });
  FIELDS.set(thing, fields);
  return fields;
}

/** A copy with these keys, less those that are undefined. */
export function withKeys<Base extends object>(base: Base, keys: Readonly<Record<string, unknown>>): Base {
  return Object.fromEntries(Object.entries({ ...base, ...keys }).filter(([, value]) => value !== undefined)) as Base;
}

/** What is the same as it would inherit is left out, so that a file says only what differs. */
export function withField(placement: Placement, field: FieldValue, value: unknown): Placement {
  const { component, name, inherited, isInherited } = field;
  const own = isEqual(value, inherited) ? undefined : value;
  if (!name) return withKeys(placement, { [component]: isInherited ? own : value });
  const record = withKeys(ownValue(placement, component) ?? {}, { [name]: own });
  return withKeys(placement, { [component]: isInherited && Object.keys(record).length === 0 ? undefined : record });
}

export function withoutComponent({ placement, prefab }: Pick<Thing, 'placement' | 'prefab'>, name: string): Placement {
  return withKeys(placement, { [name]: ownValue(prefab, name) ? null : undefined });
}

/** No edit if that changes nothing. */
export function replacing({ id, placement }: Thing, value: Placement): Edit[] {
  return isEqual(placement, value) ? [] : [{ type: 'set', id, path: [], value }];
}

/** Of the forms that a schema allows, the one that a value has. */
export function formOf(schema: JsonSchema, value: unknown): JsonSchema {
  const type = Array.isArray(value) ? 'array' : typeof value;
  const forms = schema.anyOf?.filter((each) => each.type !== 'null');
  return forms ? formOf(forms.find((each) => each.type === type) ?? forms[0], value) : schema;
}

function mapMeant(schema: JsonSchema, value: unknown, change: Rewrite): unknown {
  if (value === null || value === undefined) return value;
  const { meaning = schema.meaning, items, properties } = formOf(schema, value);
  if (meaning) return change(meaning, value);
  if (items && Array.isArray(value)) return value.map((item) => mapMeant(items, item, change));
  if (!properties || !isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, mapMeant(properties[key], each, change)] as const);
  return withKeys({}, Object.fromEntries(entries));
}

/** The thing's placement, with each value that stands for something passed through `change`. */
export function rewrite(thing: Thing, rules: Rules, change: Rewrite): Placement {
  return fieldsOf(thing, rules).reduce((placement, field) => {
    const value = mapMeant(field.schema, field.value, change) ?? field.initial;
    return isEqual(value, field.value) ? placement : withField(placement, field, value);
  }, thing.placement);
}

/** The texts in a thing's fields that have this meaning, at any depth. */
export function textsOf(thing: Thing, rules: Rules, wanted: Meaning): string[] {
  const found: string[] = [];
  for (const { schema, value } of fieldsOf(thing, rules))
    mapMeant(schema, value, (meaning, each) => meaning === wanted && found.push(...[each as string | string[]].flat()));
  return found.filter((text) => text !== '');
}
