// What a mechanic gives the autopilot: kinds of step, and the way its machine gets about.
import * as v from 'valibot';
import type { Action } from '../components/core/actions';
import type { Level } from '../document/level';
import type { Step, StepKind } from '../document/route';
import type { AnyField } from '../ecs/field';
import type { ComponentName, Steps } from '../ecs/registry';
import type { Vector } from '../math/vector';
import type { World } from '../world/world';

/** What steps keep from one to the next. Features add to it. */
export interface Memory {
  /** The serial number of whatever last interrupted the route. */
  interrupter?: number;
}

/** What a step can see. It reads the world and never writes to it. */
export interface Senses {
  readonly world: World;
  readonly level: Level;
  /** These two change with the player's machine. */
  player: number;
  locomotion: Locomotion;
  readonly memory: Memory;
}

/** What a step wants this tick: steering in world axes, at most length 1 and level unless it flies, and actions to hold. */
export interface Wish {
  steer?: Vector;
  hold?: readonly Action[];
  /** A point to turn the view to. Without one, the view follows the steering. */
  look?: Vector;
  /** The step can no longer be done from here, as after a fall. */
  missed?: boolean;
}

/** A step yields one wish for each tick, and returns when it has reached its goal. */
export type Behaviour = Generator<Wish, void, void>;

export type StepFields = Readonly<Record<string, v.GenericSchema | AnyField>>;

/** A step's field that may list actions. A level's schema holds them to those of its game. */
export const HELD_ACTIONS = v.optional(v.array(v.string()));

export interface StepDefinition<Given> {
  /** One that is a component's kind of field may be left out of a step, which then has its default. */
  readonly fields: Record<keyof Given, v.GenericSchema | AnyField>;
  /** What "Show me" tells the player during it. */
  readonly hint?: string;
  /** It takes the player back to the checkpoint. */
  readonly restarts?: boolean;
  run(senses: Senses, step: Given): Behaviour;
  /** Where it leaves a player who began it at `from`, for resuming a route. Undefined if it is taken on the spot. */
  end?(senses: Senses, step: Given, from: Vector): Vector | undefined;
  /** Whether the world shows that it has had its effect, or that it has not. Undefined where it does not tell. */
  isDone?(senses: Senses, step: Given): boolean | undefined;
}

export type StepDefinitions<Kinds extends StepKind = StepKind> = {
  readonly [Kind in Kinds]: StepDefinition<Steps[Kind]>;
};

/** How a kind of player follows the engine's own steps. */
export interface Locomotion {
  /** Replaces the level path round obstacles that `go` takes. */
  go?(senses: Senses, step: Steps['go']): Behaviour;
  readonly jump?: {
    /** The most that it clears, in metres. */
    height(senses: Senses): number;
    /** Whether a press of `jump` would take. */
    isReady(senses: Senses): boolean;
    isRising(senses: Senses): boolean;
  };
  /** The most that it walks up, in metres. */
  stepHeight?(senses: Senses): number;
  /** Whether it is on a wall or a ceiling, where the view does not follow the steering. */
  isOnWall?(senses: Senses): boolean;
}

/** Something that steps change, such as what the player holds. A resumed route starts at a step that agrees with it. */
export interface TrackedState {
  now(senses: Senses): string | undefined;
  /** What it is after a step that ends at `end`, given what it was. */
  after(senses: Senses, step: Step, end: Vector | undefined, before: string | undefined): string | undefined;
}

export interface RouteRules {
  /** One with the name of an earlier mechanic's replaces it. */
  readonly steps?: Partial<StepDefinitions>;
  /** For players that have the component. Where several apply, later ones override earlier ones, member by member. */
  readonly locomotion?: Locomotion & { readonly with: ComponentName };
  /** Runs after every tick of a step, and takes over for as long as it yields. */
  interrupt?(senses: Senses): Behaviour;
  readonly tracked?: TrackedState;
}
