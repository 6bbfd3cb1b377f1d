import HavokPhysics, { type HavokPhysicsWithBindings, type Result } from '@babylonjs/havok';

export type Havok = HavokPhysicsWithBindings;

/** One engine serves any number of worlds. The caller reads or fetches the binary, so that this runs anywhere. */
export async function loadHavok(wasmBinary: ArrayBuffer): Promise<Havok> {
  return HavokPhysics({ wasmBinary, locateFile: (file: string) => file });
}

/** Havok answers bad input with a code rather than an exception. */
export function unwrap<Value>(havok: Havok, [result, value]: [Result, Value], what: string): Value {
  if (result !== havok.Result.RESULT_OK) throw new Error(`Havok could not ${what}.`);
  return value;
}
