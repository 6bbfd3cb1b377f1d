import * as v from 'valibot';
import type { Hasher } from '../math/hash';
import type { Quaternion } from '../math/quaternion';
import type { Triple, Vector } from '../math/vector';
import { meant, outlined, type Meaning, type Range } from './outline';
import { newHolder } from './record';

/** One value for each entity id. Worlds use typed arrays; a test may use a plain one. */
export type Column<Value = number> = Record<number, Value>;
export type VectorColumn = Record<'x' | 'y' | 'z', Column>;
export type QuaternionColumn = Record<'x' | 'y' | 'z' | 'w', Column>;

export const CHOICE_LISTS = ['shapes', 'materials', 'effects', 'loops', 'music', 'ambiences'] as const;
export type ChoiceList = (typeof CHOICE_LISTS)[number];

/** One kind of value: how it is checked in a file, what it starts as, and how it is kept in arrays. */
export interface Field<Value, Store> {
  readonly schema: v.GenericSchema;
  /** Checks what a save holds of it. Without one, `schema` does. */
  readonly savedSchema?: v.GenericSchema;
  readonly initial: Value;
  /** The list that its choices come from, if mechanics may add to them. */
  readonly choicesFrom?: ChoiceList;
  /** Whether it is left out of what is read of its component while it has its default. */
  readonly isUnlistedAtDefault?: boolean;
  /** Its schema once that list is known, where the value is more than one of the list's names. */
  schemaWith?(options: readonly string[]): v.GenericSchema;
  /** Makes room for `capacity` entities, keeping what `old` holds. */
  grow(capacity: number, old?: Store): Store;
  write(store: Store, id: number, value: Value): void;
  read(store: Store, id: number): Value;
  /** Adds what `read` gives, without making it: a recording hashes entities on every tick. */
  hash(store: Store, id: number, hasher: Hasher): void;
}

export type AnyField = Field<unknown, unknown>;

/** Far above any real use, and low enough for Havok's 32-bit floats to stay sane. */
export const LARGEST_NUMBER = 1_000_000;

export function numberSchema({ min, above, max = LARGEST_NUMBER, whole }: Range = {}): v.GenericSchema<number> {
  const fault = (value: number): string | undefined => {
    if (!Number.isFinite(value)) return 'must be a finite number';
    if (above !== undefined && value <= above) return `must be more than ${above}`;
    if (value < (min ?? -LARGEST_NUMBER)) return `must be at least ${min ?? -LARGEST_NUMBER}`;
    if (value > max) return `must be at most ${max}`;
    return whole && !Number.isInteger(value) ? 'must be a whole number' : undefined;
  };
  const schema = v.pipe(
    v.number('must be a number'),
    v.check(
      (value) => fault(value) === undefined,
      ({ input }) => fault(input) ?? '',
    ),
  );
  return outlined(schema, { range: { min, above, max, whole } });
}

/** A list of exactly one number for each of `names`. */
export function tupleSchema(names: readonly string[], range?: Range): v.GenericSchema {
  const shape = `must be ${names.length} numbers, [${names.join(', ')}]`;
  return v.pipe(v.array(numberSchema(range), shape), v.length(names.length, shape));
}

export function tripleSchema(range?: Range): v.GenericSchema {
  return tupleSchema(['x', 'y', 'z'], range);
}

export function choiceSchema(options: readonly string[]): v.GenericSchema {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export const countSchema = numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER, whole: true });
export const textSchema: v.GenericSchema<string> = v.string('must be text');
export const colorSchema: v.GenericSchema<string> = v.pipe(
  textSchema,
  v.regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#ffc53d"'),
);

function growTyped(Type: typeof Float64Array | typeof Uint8Array, capacity: number, old?: Column): Column {
  const grown = new Type(capacity);
  if (old instanceof Type) grown.set(old);
  return grown;
}

export function number(initial: number, range?: Range): Field<number, Column> {
  return {
    schema: numberSchema(range),
    initial,
    grow: (capacity, old) => growTyped(Float64Array, capacity, old),
    write: (store, id, value) => void (store[id] = value),
    read: (store, id) => store[id],
    hash: (store, id, hasher) => hasher.addAt(store, id),
  };
}

/** Every number that JSON can hold. */
export const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };

/** A number that Havok never gets, such as a score. Its range binds levels: whatever a system makes of it is saved. */
export function ownNumber(initial: number, range?: Range): Field<number, Column> {
  return { ...number(initial, range), savedSchema: numberSchema(ANY_NUMBER) };
}

/** An entity's serial number, or any other count that only ever grows. */
export function serial(): Field<number, Column> {
  return { ...number(0), schema: countSchema };
}

/** True or false, kept as 1 or 0. */
export function toggle(initial: boolean): Field<boolean, Column> {
  return {
    schema: v.boolean('must be true or false'),
    initial,
    grow: (capacity, old) => growTyped(Uint8Array, capacity, old),
    write: (store, id, value) => void (store[id] = value ? 1 : 0),
    read: (store, id) => store[id] !== 0,
    hash: (store, id, hasher) => hasher.add(store[id] !== 0),
  };
}

/** Authored data that is not a number. It is kept by reference in a plain array, and never changed in place. */
export function data<Value>(initial: Value, schema: v.GenericSchema): Field<Value, Column<Value>> {
  return {
    schema,
    initial,
    grow: (_capacity, old) => old ?? [],
    write: (store, id, value) => void (store[id] = value),
    read: (store, id) => store[id],
    hash: (store, id, hasher) => hasher.add(store[id]),
  };
}

/** A field that is null where it is left out. */
export function optional<Value>({ schema }: Field<Value, unknown>): Field<Value | null, Column<Value | null>> {
  return data<Value | null>(null, v.nullable(schema));
}

/** The same field, with what its value stands for. */
export function meaning<Value, Store>(stands: Meaning, field: Field<Value, Store>): Field<Value, Store> {
  return { ...field, schema: meant(stands, field.schema) };
}

/** For a field that is added to a released component: while it has its default, hashes stay as they were. */
export function unlistedAtDefault<Value, Store>(field: Field<Value, Store>): Field<Value, Store> {
  return { ...field, isUnlistedAtDefault: true };
}

export function text(initial = ''): Field<string, Column<string>> {
  return data(initial, textSchema);
}

export function color(initial: string): Field<string, Column<string>> {
  return data(initial, colorSchema);
}

export function choice<const Option extends string>(
  options: readonly Option[],
  initial: NoInfer<Option>,
): Field<Option, Column<Option>> {
  return data(initial, choiceSchema(options));
}

/** A choice from a list that mechanics add to. It takes any text until `withChoices` has given it the list. */
export function openChoice<Option extends string>(from: ChoiceList, initial: Option): Field<Option, Column<Option>> {
  return { ...data(initial, textSchema), choicesFrom: from };
}

export function list<Item>(item: v.GenericSchema<Item>): Field<readonly Item[], Column<readonly Item[]>> {
  return data<readonly Item[]>([], v.array(item, 'must be a list'));
}

function axes<Axis extends string, Value extends readonly number[]>(
  names: readonly Axis[],
  initial: Value,
  range?: Range,
): Field<Value, Record<Axis, Column>> {
  return {
    schema: tupleSchema(names, range),
    initial,
    grow(capacity, old) {
      // The holder outlives its arrays, so a system can keep it across a spawn.
      const store = old ?? (newHolder() as Record<Axis, Column>);
      for (const name of names) store[name] = growTyped(Float64Array, capacity, old?.[name]);
      return store;
    },
    write(store, id, value) {
      for (let i = 0; i < names.length; i++) store[names[i]][id] = value[i];
    },
    read: (store, id) => names.map((name) => store[name][id]) as readonly number[] as Value,
    hash(store, id, hasher) {
      hasher.open(names.length);
      for (let i = 0; i < names.length; i++) hasher.addAt(store[names[i]], id);
    },
  };
}

export function triple(initial: Triple = [0, 0, 0], range?: Range): Field<Triple, VectorColumn> {
  return axes(['x', 'y', 'z'], initial, range);
}

/** Three of `ownNumber`. */
export function ownTriple(initial?: Triple, range?: Range): Field<Triple, VectorColumn> {
  return { ...triple(initial, range), savedSchema: tripleSchema(ANY_NUMBER) };
}

type Quadruple = readonly [x: number, y: number, z: number, w: number];

export function quaternion(): Field<Quadruple, QuaternionColumn> {
  const field = axes<keyof QuaternionColumn, Quadruple>(['x', 'y', 'z', 'w'], [0, 0, 0, 1]);
  const isUnit = (value: unknown): boolean =>
    !Array.isArray(value) || Math.abs(value.reduce((sum: number, part: number) => sum + part * part, 0) - 1) < 0.01;
  return { ...field, schema: v.pipe(field.schema, v.check(isUnit, 'must be a quaternion of length 1')) };
}

export function getVector(column: VectorColumn, id: number): Vector {
  return { x: column.x[id], y: column.y[id], z: column.z[id] };
}

/** The length of `getVector`. */
export function getLength({ x, y, z }: VectorColumn, id: number): number {
  return Math.sqrt(x[id] * x[id] + y[id] * y[id] + z[id] * z[id]);
}

/** A multiple of `getVector`. */
export function getScaled({ x, y, z }: VectorColumn, id: number, factor: number): Vector {
  return { x: x[id] * factor, y: y[id] * factor, z: z[id] * factor };
}

export function getTriple(column: VectorColumn, id: number): Triple {
  return [column.x[id], column.y[id], column.z[id]];
}

export function setVector(column: VectorColumn, id: number, { x, y, z }: Vector): void {
  column.x[id] = x;
  column.y[id] = y;
  column.z[id] = z;
}

/** Sets an entity's vector to a multiple of another of its own. */
export function setScaled(column: VectorColumn, id: number, from: VectorColumn, factor: number): void {
  column.x[id] = from.x[id] * factor;
  column.y[id] = from.y[id] * factor;
  column.z[id] = from.z[id] * factor;
}

export function getQuaternion(column: QuaternionColumn, id: number): Quaternion {
  return { x: column.x[id], y: column.y[id], z: column.z[id], w: column.w[id] };
}

export function setQuaternion(column: QuaternionColumn, id: number, value: Quaternion): void {
  column.x[id] = value.x;
  column.y[id] = value.y;
  column.z[id] = value.z;
  column.w[id] = value.w;
}
