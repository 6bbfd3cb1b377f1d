import type { Condition } from '../components/condition';
import type { Triple } from '../math/vector';

/** Each kind of step, with what it is given. Points are where the player's centre should get to. */
export interface StepKinds {
  /** Drives there, round whatever is in the way. Height is ignored. */
  go: { to: Triple; within?: number };
  /** Boosts toward a point until standing at its height. */
  hop: { to: Triple };
  /** Runs at the named thing and boosts into it. */
  ram: { target: string };
  /** Pushes the handiest crate of at most `heaviest` kg to a point, and remembers it for `mount`. */
  push: { to: Triple; heaviest?: number; within?: number };
  /** Hops onto the crate that was pushed. */
  mount: object;
  /** Stands still until a condition holds, or until the named thing is within `within` metres of `near`, not leaving. */
  wait: { until?: Condition; target?: string; near?: Triple; within?: number };
  /** Boosts toward a point with the magnet on, until it holds other metal than it left. */
  leap: { to: Triple };
  /** Follows metal to a point with the magnet on. */
  climb: { to: Triple; within?: number };
}

export type StepKind = keyof StepKinds;
export type Step = { [Kind in StepKind]: Readonly<{ do: Kind } & StepKinds[Kind]> }[StepKind];

/** The steps from one checkpoint to the next. `from` is the checkpoint's name; a level's first leg needs none. */
export interface Leg {
  readonly from?: string;
  readonly steps: readonly Step[];
}

/** How a level is won: its test, its par time and its demo. */
export type Route = readonly Leg[];
