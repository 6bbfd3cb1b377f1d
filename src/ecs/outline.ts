import type * as v from 'valibot';

export interface Range {
  min?: number;
  /** An exclusive minimum. */
  above?: number;
  max?: number;
  whole?: boolean;
}

/** What a check of our own accepts, which valibot cannot tell. The JSON Schema and the reference are made from it. */
export interface Outline {
  range?: Range;
  /** An object with just these. */
  fields?: v.ObjectEntries;
  /** Any one of these. */
  forms?: readonly v.GenericSchema[];
}

/**
 * What a value stands for, so that the editor can keep it right as things are moved, turned, copied and renamed.
 *
 * - `point`: a place, in world coordinates.
 * - `direction`: a vector in world axes, which turns with its entity.
 * - `motion`: the same, but a child's is in its parent's axes. `travel` is a motion in metres.
 * - `yaw`: degrees about the vertical.
 * - `placement`, `prefab` and `flag`: the name of one. A `condition` tests flags.
 */
export type Meaning =
  'point' | 'direction' | 'motion' | 'travel' | 'yaw' | 'placement' | 'prefab' | 'flag' | 'condition';

/** A copy of a schema, which says what its values stand for. */
export function meant<Schema extends v.GenericSchema>(meaning: Meaning, schema: Schema): Schema {
  return { ...schema, meaning };
}

export function outlined<Schema extends v.GenericSchema>(schema: Schema, outline: Outline): Schema {
  return Object.assign(schema, { outline });
}
