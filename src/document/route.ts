import type { Condition } from '../ecs/condition';
import type { Steps } from '../ecs/registry';

export type StepKind = keyof Steps;
export type Step = { [Kind in StepKind]: Readonly<{ do: Kind } & Steps[Kind]> }[StepKind];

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
