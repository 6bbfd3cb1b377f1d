import { setVector } from '../../ecs/field';
import { scale } from '../../math/vector';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { World } from '../../world/world';
import { shaped, type Piece } from '../kit/boxes';
import type { Motion } from './script';

export function walker(name: string, x: number, yaw: number): Piece {
  return {
    prefab: 'walker',
    name,
    position: [x, 0.9, 0],
    yaw,
    walker: {},
    hands: null,
    kick: null,
    ...shaped('empty-walker'),
  };
}

/** A walker is drawn by how it moved. The simulation has just pulled it to the ground, which would pass for a step. */
export function poseWalker({ columns }: World, id: number, { moved, grounded, yaw }: Motion): void {
  setVector(columns.character.moved, id, moved);
  setVector(columns.velocity, id, scale(moved, TICKS_PER_SECOND));
  columns.footing.grounded[id] = Number(grounded);
  columns.walker.facing[id] = columns.player.yaw[id] = yaw;
}
