import type { ComponentName } from '../ecs/registry';
import type { World } from '../world/world';

/** A way to play. The view of the same name gives it a camera, a HUD, controls and a ghost. */
export interface Machine {
  /** A player that has this component is this machine. If it has those of several, the one listed last counts. */
  readonly with: ComponentName;
  /**
   * The actions that the menus and the touch buttons show for it, unless its view has `controls`. The default is those of
   * its mechanic, with those of a stock machine that the player also is.
   */
  readonly actions?: readonly string[];
  /** The yaw that its ghost faces, in degrees, given the last tick's. The default is the player's view. */
  heading?(world: World, id: number, before: number): number;
  /** Copies what should outlast an edit of the level, besides the pose, the motion and the view. */
  carryOver?(from: World, was: number, to: World, id: number): void;
  /** For one that cannot stand and watch "Show me": its guide stays this many metres ahead, for this many checkpoints. */
  readonly guide?: { readonly lead: number; readonly checkpoints: number };
}

export type NamedMachine = Machine & { readonly name: string };

/** Undefined for a player that is no machine, which gets the engine's default camera and controls. */
export function machineOf(
  machines: readonly NamedMachine[],
  world: Pick<World, 'has'>,
  id: number | undefined,
): NamedMachine | undefined {
  if (id === undefined) return undefined;
  for (let i = machines.length - 1; i >= 0; i--) if (world.has(id, machines[i].with)) return machines[i];
  return undefined;
}

/** Whether an entity's `rotation` is its own to set: neither Havok's, nor fixed upright. */
export function turnsItself(world: Pick<World, 'has'>, id: number): boolean {
  return world.has(id, 'swept') && !world.has(id, 'upright');
}
