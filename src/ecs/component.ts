import * as v from 'valibot';
import type { Quaternion } from '../math/quaternion';
import type { Triple } from '../math/vector';
import { choiceSchema, type AnyField, type ChoiceList, type Field } from './field';
import { isEqual, newHolder, recordSchema } from './record';
import type { Trait } from './traits';

/** What the engine asks of a component, beyond its data. `Value` is what a level gives it. */
interface Hooks<Value, Store> {
  /** Components that an entity gets, at their defaults, along with this one. */
  readonly needs?: readonly string[];
  /** Components and traits that it does not work with. A level that gives an entity both gets a warning. */
  readonly conflicts?: readonly string[];
  readonly traits?: readonly Trait[];
  /** Only systems add it, so the inspector does not show it, offer it or copy it. */
  readonly transient?: boolean;
  /** The fields that a checkpoint keeps, and a restart gives back. They must be numbers. */
  readonly kept?: readonly string[];
  /** For a component that spawns the prefab in its `prefab` field: the values that it adds to that prefab. */
  spawns?(value: Value): object;
  /** The most of that prefab that it has spawned at any one time. Left out, it is 1. */
  spawnCount?(value: Value): number | undefined;
  /** Flags that it sets, besides those in fields named `sets`, `flags` or `counts`. */
  setsFlags?(value: Value): readonly string[];
  /** The rotation that it gives a placement, in place of `yaw`, `pitch` and `roll`. */
  orient?(value: Value, size: Triple): Quaternion | undefined;
  /** What it adds to an entity's line in a report. */
  report?(store: Store, id: number): object;
}

/** A component is a field of its own, such as `position`, or a record of named fields. */
export interface Component<Value = unknown, Store = unknown> extends Field<Value, Store>, Hooks<Value, Store> {
  /** What a prefab may set, for a component that is a record. */
  readonly fields?: Readonly<Record<string, AnyField>>;
  readonly state?: Readonly<Record<string, AnyField>>;
}

type Fields = Record<string, AnyField>;
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- it stands for no fields
type None = Record<never, AnyField>;
export type ValueOf<F extends AnyField> = F['initial'];
export type StoreOf<F extends AnyField> = ReturnType<F['grow']>;

/** An empty object type would accept any field, so a component with none says so. */
type Values<Authored extends Fields> = [keyof Authored] extends [never]
  ? Readonly<Record<string, never>>
  : { readonly [K in keyof Authored]?: ValueOf<Authored[K]> };

type Stores<Authored extends Fields, State extends Fields> = { [K in keyof Authored]: StoreOf<Authored[K]> } & {
  [K in keyof State]: StoreOf<State[K]>;
};

interface Declaration<Authored extends Fields, State extends Fields> extends Hooks<
  Values<Authored>,
  Stores<Authored, State>
> {
  /** What prefabs and placements may set. */
  fields?: Authored;
  /** What only systems set. It is stored and hashed like the rest. */
  state?: State;
}

function schemaOf(fields: readonly [string, AnyField][]): v.GenericSchema {
  return recordSchema(Object.fromEntries(fields.map(([name, field]) => [name, v.optional(field.schema)])));
}

function savedSchemaOf(fields: readonly [string, AnyField][]): v.GenericSchema {
  return schemaOf(fields.map(([name, field]) => [name, { ...field, schema: field.savedSchema ?? field.schema }]));
}

function isListed(field: AnyField, store: unknown, id: number): boolean {
  return !field.isUnlistedAtDefault || !isEqual(field.read(store, id), field.initial);
}

/** One declaration gives a component's arrays, defaults, prefab type, validation, save data and share of the hash. */
export function defineComponent<Authored extends Fields = None, State extends Fields = None>({
  fields,
  state,
  ...hooks
}: Declaration<Authored, State>): Component<Values<Authored>, Stores<Authored, State>> {
  const all = Object.entries<AnyField>({ ...fields, ...state });
  const named = all.map(([name, field]) => ({ name, field }));
  const authored = Object.entries<AnyField>(fields ?? {});
  const component: Component<Record<string, unknown>, Record<string, unknown>> = {
    ...(hooks as Hooks<unknown, unknown>),
    fields: fields ?? {},
    state,
    schema: schemaOf(authored),
    savedSchema: savedSchemaOf(all),
    initial: Object.fromEntries(authored.map(([name, field]) => [name, field.initial])),
    grow(capacity, store = newHolder()) {
      for (const { name, field } of named) store[name] = field.grow(capacity, store[name]);
      return store;
    },
    // bitECS recycles ids and leaves old values behind, so every field is written every time.
    write(store, id, value) {
      for (const { name, field } of named) field.write(store[name], id, value[name] ?? field.initial);
    },
    read(store, id) {
      const value: Record<string, unknown> = {};
      for (const { name, field } of named)
        if (isListed(field, store[name], id)) value[name] = field.read(store[name], id);
      return value;
    },
    hash(store, id, hasher) {
      let count = 0;
      for (let i = 0; i < named.length; i++) if (isListed(named[i].field, store[named[i].name], id)) count++;
      hasher.open(count);
      for (let i = 0; i < named.length; i++) {
        const { name, field } = named[i];
        if (isListed(field, store[name], id)) field.hash(store[name], id, hasher);
      }
    },
  };
  return component as ReturnType<typeof defineComponent<Authored, State>>;
}

/** The same component, with each of its open choices held to the names in its list. */
export function withChoices(component: Component, lists: Readonly<Record<ChoiceList, readonly string[]>>): Component {
  const open = Object.entries(component.fields ?? {});
  if (!open.some(([, { choicesFrom }]) => choicesFrom)) return component;
  const authored = open.map(([name, field]): [string, AnyField] => [
    name,
    field.choicesFrom
      ? { ...field, schema: field.schemaWith?.(lists[field.choicesFrom]) ?? choiceSchema(lists[field.choicesFrom]) }
      : field,
  ]);
  const savedSchema = savedSchemaOf([...authored, ...Object.entries(component.state ?? {})]);
  return { ...component, fields: Object.fromEntries(authored), schema: schemaOf(authored), savedSchema };
}
