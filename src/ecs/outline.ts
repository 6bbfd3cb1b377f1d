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

export function outlined<Schema extends v.GenericSchema>(schema: Schema, outline: Outline): Schema {
  return Object.assign(schema, { outline });
}
