import { getVector } from '../../ecs/field';
import { alongPlane, fromTriple, subtract, UP, type Vector } from '../../math/vector';
import type { Senses } from '../../rules/routes';
import { eyeOf } from '../../systems/core/control';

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

/** The height of the player's underside. */
export function undersideHeight(senses: Senses): number {
  return here(senses).y - senses.world.columns.size.y[senses.player] / 2;
}

export function eye({ world, player }: Senses): Vector {
  return eyeOf(world.columns, player, world);
}

/** Whether the player walks and jumps, and so looks where it is going. */
export function isOnFoot({ world, player }: Senses): boolean {
  return world.has(player, 'upright');
}

/** In m/s. */
export function topSpeed({ world, player }: Senses): number {
  return world.trait(player, 'steered')?.speed[player] ?? 0;
}

/** Whether it is a body that does not say how it moves, which goes on rolling or sliding once steering stops. */
export function coasts(senses: Senses): boolean {
  return senses.world.has(senses.player, 'body') && topSpeed(senses) === 0;
}

export function canJump(senses: Senses): boolean {
  return senses.locomotion.jump?.isReady(senses) ?? false;
}

/** Where a named thing was before it was carried, shot down or knocked over. */
export function placeOfNamed(senses: Senses, name: string | undefined): Vector | undefined {
  if (name === undefined) return undefined;
  const id = senses.world.named(name);
  if (id !== undefined && !senses.world.has(id, 'body')) return positionOf(senses, id);
  const position = senses.level.entities.find((placement) => placement.name === name)?.position;
  return position && fromTriple(position);
}
