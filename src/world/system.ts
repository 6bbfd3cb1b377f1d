import type { Columns, ComponentName, Ids } from '../components';
import type { World } from './world';

/** One line of the schedule: a function, and the entities it is run over. */
export interface System {
  readonly name: string;
  readonly with: readonly ComponentName[];
  readonly without?: readonly ComponentName[];
  /** A system's own signature names just the columns and the parts of the world it uses, so a test passes only those. */
  readonly run: (ids: Ids, columns: Columns, dt: number, world: World) => void;
}

/** Wraps each system's turn, for a profiler: the simulation itself never reads a clock. */
export type Probe = (name: string, run: () => void) => void;
