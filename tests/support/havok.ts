import { readHavokBinary } from '../../src/cli/havok';
import { loadHavok, type Havok } from '../../src/physics/havok';

let loading: Promise<Havok> | undefined;

/** One engine for all the worlds of all the test files that a worker runs. */
export function sharedHavok(): Promise<Havok> {
  return (loading ??= loadHavok(readHavokBinary()));
}
