import type { ActionDeclaration, ActionSet } from '../components/core/actions';
import type { Component } from '../ecs/component';
import type { ChoiceList } from '../ecs/field';
import type { Aliases } from '../world/entities';
import type { ComponentSet, FlatPrefabs, Placement, Prefab } from '../world/prefab';
import type { System } from '../world/system';
import type { World } from '../world/world';
import type { Problem, ResolvedLevel, Spawnable } from './checks';
import type { ShapeGenerator } from './generator';
import type { Machine, NamedMachine } from './machine';
import type { RouteRules, StepDefinitions } from './routes';
import type { PlacedSystem } from './schedule';

/** The names that it adds to those a level may choose from. Its view says how each looks or sounds. */
type Choices = Readonly<Partial<Record<ChoiceList, readonly string[]>>>;

/** The half of a feature that runs with no browser. Every part is optional. */
export interface Mechanic extends Choices {
  readonly components?: Readonly<Record<string, Component>>;
  readonly prefabs?: Readonly<Record<string, Prefab>>;
  readonly actions?: Readonly<Record<string, ActionDeclaration>>;
  readonly systems?: readonly PlacedSystem[];
  readonly machines?: Readonly<Record<string, Machine>>;
  readonly route?: RouteRules;
  /** Sections that a level sets once, each declared like a component. Systems find them in `world.environment`. */
  readonly environment?: Readonly<Record<string, Component>>;
  readonly generators?: readonly ShapeGenerator[];
  /**
   * The machine that a restart puts the player in, if not the level's first: one of the level's `machines`, or a new one.
   * The others are then parked. The world is as for `respawn`.
   */
  restartsIn?(machines: readonly Placement[], world: World): Placement | undefined;
  /** Changes how a restart places a player. The world has the checkpoint's flags, and no entities yet. */
  respawn?(placement: Placement, world: World): Placement;
  /** Refuses values that are each allowed but cannot run together, in a level or a save. */
  checkValues?(thing: Spawnable): Problem[];
  /** Refuses what shows only across a whole level. */
  checkLevel?(level: ResolvedLevel): Problem[];
  /** The flags that it may set in a level, besides those that components name. */
  setsFlags?(level: ResolvedLevel): string[];
  /** Finds what is allowed, but is most likely a slip. */
  warn?(level: ResolvedLevel): Problem[];
}

/** Checks a mechanic's systems against the components they name, at compile time. */
export function defineMechanic(mechanic: Mechanic): Mechanic {
  return mechanic;
}

/** A game's mechanics, merged: all that entities can have, and all that happens each tick. */
export interface Rules {
  readonly mechanics: readonly Mechanic[];
  readonly components: ComponentSet;
  readonly aliases: Aliases;
  readonly prefabs: FlatPrefabs;
  /** The names of those that a program's own mechanics add. */
  readonly ownPrefabs: readonly string[];
  readonly actions: ActionSet;
  readonly environment: Readonly<Record<string, Component>>;
  readonly schedule: readonly System<World>[];
  readonly machines: readonly NamedMachine[];
  readonly steps: StepDefinitions;
  readonly generators: readonly ShapeGenerator[];
}
