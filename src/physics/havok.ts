import HavokPhysics from '@babylonjs/havok';
// Offcut's published declarations are CommonJS, and can import Havok's types only in this form.
import type * as HP from '@babylonjs/havok' with { 'resolution-mode': 'import' };

export type Havok = HP.HavokPhysicsWithBindings;
export type HP_BodyId = HP.HP_BodyId;
export type HP_CollectorId = HP.HP_CollectorId;
export type HP_ConstraintId = HP.HP_ConstraintId;
export type HP_ShapeId = HP.HP_ShapeId;
export type HP_WorldId = HP.HP_WorldId;

/** One engine serves any number of worlds. The caller reads or fetches the binary, so that this runs anywhere. */
export async function loadHavok(wasmBinary: ArrayBuffer): Promise<Havok> {
  return HavokPhysics({ wasmBinary, locateFile: (file: string) => file });
}

/** Havok reports failure with a result code rather than an exception. */
export function unwrap<Value>(havok: Havok, [result, value]: [HP.Result, Value], what: string): Value {
  if (result !== havok.Result.RESULT_OK) throw new Error(`Havok could not ${what}.`);
  return value;
}
