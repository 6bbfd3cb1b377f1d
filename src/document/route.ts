import type { Condition } from '../ecs/condition';
import type { Action } from '../components/core/intent';
import type { Triple } from '../math/vector';

/** Each kind of step, with what it is given. Points are where the player's centre should get to. */
export interface StepKinds {
  /** Drives there, round whatever is in the way. Only a flyer minds the height. */
  go: { to: Triple; within?: number };
  /** Boosts or jumps toward a point until standing at its height. */
  hop: { to: Triple };
  /** Runs at the named thing and boosts into it. */
  ram: { target: string };
  /** Pushes the handiest crate of at most `heaviest` kg to a point, and remembers it for `mount`. */
  push: { to: Triple; heaviest?: number; within?: number };
  /** Hops onto the crate that was pushed. */
  mount: object;
  /**
   * Stands still until a condition holds, the named thing is within `within` metres of `near` and not leaving, and no
   * camera would see a straight run to `clear`.
   */
  wait: { until?: Condition; target?: string; near?: Triple; within?: number; clear?: Triple };
  /** Boosts toward a point with the magnet on, until it holds other metal than it left. */
  leap: { to: Triple };
  /** Follows metal to a point with the magnet on. */
  climb: { to: Triple; within?: number };
  /** Shoots at the named thing, or at a point, until that has had its effect. It fetches rivets if it runs out. */
  shoot: { target?: string; at?: Triple; slow?: boolean };
  /** Shoots each of the named things in turn, and starts again until the condition holds. */
  volley: { targets: readonly string[]; until: Condition; slow?: boolean };
  /** Flies at one stray after another, until a condition holds or for `seconds`. With neither, until none is loose. */
  chase: { until?: Condition; seconds?: number };
  /** Flies a ship through a point or the named thing, at up to `speed` m/s, holding the line from the step before. */
  fly: { to?: Triple; target?: string; speed?: number };
  /** Turns to a point, and stays on it for `seconds`. */
  look: { at: Triple; seconds?: number };
  /** Walks up to the named character and hears it out. Any talk that starts on the way is heard out too. */
  talk: { target: string };
  /** Walks to the named thing and picks it up. */
  take: { target: string };
  /** Throws what is held at the named thing or a point, fetching it again until the condition holds. */
  throw: { target?: string; at?: Triple; until?: Condition };
  /** Fights the named sparring machine until it is down. */
  spar: { target: string };
  /** Climbs the named ladder, up from its foot or down from its top. */
  ladder: { target: string };
  /** Presses an action once. */
  press: { action: Action };
}

export type StepKind = keyof StepKinds;
export type Step = { [Kind in StepKind]: Readonly<{ do: Kind } & StepKinds[Kind]> }[StepKind];

/** The steps from one checkpoint to the next. `from` is the checkpoint's name; a level's first leg needs none. */
export interface Leg {
  /** The name of the checkpoint that it starts at. */
  readonly from?: string;
  /** The leg is left out if this holds, for errands that can be run in any order. */
  readonly unless?: Condition;
  readonly steps: readonly Step[];
}

/** How a level is won: its test, its par time and its demo. */
export type Route = readonly Leg[];
