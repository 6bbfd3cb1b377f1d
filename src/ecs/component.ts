import * as v from 'valibot';
import type { AnyField, Field } from './field';
import { recordSchema } from './record';

/** A component is a field of its own, such as `position`, or a record of named fields. */
export interface Component<Value = unknown, Store = unknown> extends Field<Value, Store> {
  /** Components that an entity gets, at their defaults, along with this one. */
  readonly needs?: readonly string[];
  /** Components that it does not work with. A level that gives an entity both gets a warning. */
  readonly conflicts?: readonly string[];
  /** What a prefab may set, for a component that is a record. */
  readonly fields?: Readonly<Record<string, AnyField>>;
  /** Checks what a save holds of it, state included. Without one, `schema` does. */
  readonly savedSchema?: v.GenericSchema;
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

interface Declaration<Authored extends Fields, State extends Fields> {
  needs?: readonly string[];
  conflicts?: readonly string[];
  /** What prefabs and placements may set. */
  fields?: Authored;
  /** What only systems set. It is stored and hashed like the rest. */
  state?: State;
}

function schemaOf(fields: readonly [string, AnyField][]): v.GenericSchema {
  return recordSchema(Object.fromEntries(fields.map(([name, field]) => [name, v.optional(field.schema)])));
}

/** One declaration gives a component's arrays, defaults, prefab type, validation, save data and share of the hash. */
export function defineComponent<Authored extends Fields = None, State extends Fields = None>({
  needs,
  conflicts,
  fields,
  state,
}: Declaration<Authored, State>): Component<
  Values<Authored>,
  { [K in keyof Authored]: StoreOf<Authored[K]> } & { [K in keyof State]: StoreOf<State[K]> }
> {
  const all = Object.entries<AnyField>({ ...fields, ...state });
  const authored = Object.entries<AnyField>(fields ?? {});
  const component: Component<Record<string, unknown>, Record<string, unknown>> = {
    needs,
    conflicts,
    fields: fields ?? {},
    schema: schemaOf(authored),
    savedSchema: schemaOf(all),
    initial: Object.fromEntries(authored.map(([name, field]) => [name, field.initial])),
    grow(capacity, store = {}) {
      for (const [name, field] of all) store[name] = field.grow(capacity, store[name]);
      return store;
    },
    // bitECS recycles ids and leaves old values behind, so every field is written every time.
    write(store, id, value) {
      for (const [name, field] of all) field.write(store[name], id, value[name] ?? field.initial);
    },
    read(store, id) {
      const value: Record<string, unknown> = {};
      // Not destructured, which makes garbage: a recording reads two entities on every tick.
      for (const entry of all) value[entry[0]] = entry[1].read(store[entry[0]], id);
      return value;
    },
  };
  return component as ReturnType<typeof defineComponent<Authored, State>>;
}
