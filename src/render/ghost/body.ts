import { vector } from '../../math/vector';
import type { World } from '../../world/world';
import { cuboid, part, type Paint, type Part } from '../geometry/part';
import { BALL } from '../models/forms';
import type { GhostModel } from '../view';

const BOTH = [-1, 1];
/** The light and dark paint of a ghost. */
export const SHELL: Paint = { material: 'paint', color: '#c8c8c8', round: 0.1 };
export const LIMB: Paint = { material: 'paint', color: '#8a8a8a', round: 0.06 };

export function ghostEyes(apart: number, y: number, z: number, width: number): Part[] {
  return BOTH.flatMap((side) => [
    part(BALL, [side * apart, y, z], [width, width * 1.25, width * 0.45], { material: 'paint', color: '#ffffff' }),
    part(BALL, [side * apart, y, z + width * 0.18], [width / 2, width * 0.65, width / 4], {
      ...LIMB,
      color: '#000000',
    }),
  ]);
}

/** For a machine that no view gives a ghost, where the player is a sphere. */
const BALL_GHOST: GhostModel = {
  size: vector(1, 1, 1),
  parts: () => [part(BALL, [0, 0, 0], [0.96, 0.96, 0.96], SHELL)],
};

/** For any other. It is a little small, so as not to flicker through a player in the same place. */
const BOX_GHOST: GhostModel = {
  size: vector(1, 1, 1),
  parts: () => [cuboid([0, 0, 0], [0.96, 0.96, 0.96], SHELL)],
};

/** A track holds no shape, so a machine that no view gives a ghost takes that of the player's collider. */
export function plainGhost(world: Pick<World, 'having' | 'has' | 'columns'>): GhostModel {
  const isBall = (id: number): boolean => world.has(id, 'collider') && world.columns.collider.shape[id] === 'sphere';
  return world.having('player').some(isBall) ? BALL_GHOST : BOX_GHOST;
}
