import type { Columns, ComponentName, Ids } from '../ecs/registry';

/** One line of the schedule: a function, and the entities it is run over. `Host` is the world that runs it. */
export interface System<Host> {
  readonly name: string;
  readonly with: readonly ComponentName[];
  readonly without?: readonly ComponentName[];
  /** Also runs as the level starts, with a `dt` of 0. */
  readonly atStart?: boolean;
  /** A system's own signature names just the columns and the parts of the world it uses, so a test passes only those. */
  readonly run: (ids: Ids, columns: Columns, dt: number, world: Host) => void;
}

/** Wraps each system's turn, for a profiler: the simulation itself never reads a clock. */
export type Probe = (name: string, run: () => void) => void;
