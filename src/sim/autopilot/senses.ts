import { getVector } from '../../ecs/field';
import type { Action } from '../../components/core/intent';
import { alongPlane, subtract, UP, type Vector } from '../../math/vector';
import { eyeOf } from '../../systems/gunner/shooting';
import type { World } from '../../world/world';
import { clings } from '../../systems/cube/grip';

/** What a step can see. It reads the world and never writes to it. */
export interface Senses {
  readonly world: World;
  /** A dock changes it. */
  player: number;
  /** Kept from one step to the next. */
  readonly memory: { crate?: number; waypoint?: Vector; heard?: number; baffled?: number };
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

export function positionOf({ world }: Senses, id: number): Vector {
  return getVector(world.columns.position, id);
}

export function here(senses: Senses): Vector {
  return positionOf(senses, senses.player);
}

/** From one point to another, with height left out. */
export function levelOffset(from: Vector, to: Vector): Vector {
  return alongPlane(subtract(to, from), UP);
}

export function isGrounded({ world, player }: Senses): boolean {
  return world.columns.footing.grounded[player] === 1;
}

export function isClinging({ world, player }: Senses): boolean {
  return clings(player, world.columns, world);
}

/** Whether the player is a character, which takes steps and jumps, rather than a cube. */
export function isOnFoot({ world, player }: Senses): boolean {
  return world.has(player, 'character');
}

export function isFlyer({ world, player }: Senses): boolean {
  return world.has(player, 'flight') || world.has(player, 'ship');
}

export function topSpeed(senses: Senses): number {
  const { character, drive } = senses.world.columns;
  return (isOnFoot(senses) ? character : drive).speed[senses.player];
}

/** The height of the player's underside. */
export function soles(senses: Senses): number {
  return here(senses).y - senses.world.columns.size.y[senses.player] / 2;
}

export function eye({ world, player }: Senses): Vector {
  return eyeOf(world.columns, player, world);
}

/** Whether a press of `jump` would take. */
export function canBoost(senses: Senses): boolean {
  if (isOnFoot(senses)) return isGrounded(senses);
  const { world, player } = senses;
  const { thrust, rest } = world.columns.boost;
  return thrust[player] === 0 && rest[player] === 0 && (isGrounded(senses) || isClinging(senses));
}
