import type { Columns, Ids, QueryName } from '../ecs/registry';

/** One line of the schedule: a function, and the entities it is run over. `Host` is the world that runs it. */
export interface System<Host> {
  readonly name: string;
  readonly with: readonly QueryName[];
  readonly without?: readonly QueryName[];
  /** It runs even with no entities. A program's own always do. */
  readonly always?: boolean;
  /** It is a program's own, and may write to the pose or motion of anything. */
  readonly foreign?: boolean;
  /** Runs once the level's entities are there: as it starts and after each restart, but not after a load. */
  readonly setup?: (ids: Ids, columns: Columns, world: Host) => void;
  /** A system's own signature names just the columns and the parts of the world it uses, so a test passes only those. */
  readonly run: (ids: Ids, columns: Columns, dt: number, world: Host) => void;
}

/** Wraps each system's call, for a profiler: the simulation itself never reads a clock. */
export type Probe = (name: string, run: () => void) => void;
