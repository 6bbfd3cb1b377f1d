import { holds } from '../../ecs/condition';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { addScaled, scale, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { turnAlong } from '../core/turning';

/** Starts and stops each conveyor by its condition. */
export function belts(ids: Ids, { conveyor }: Columns<'conveyor'>, _dt: number, { flags }: Pick<World, 'flags'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    conveyor.running[id] = holds(conveyor.when[id], flags) ? 1 : 0;
  }
}

/** Gives Havok each belt's surface velocity, on top of however the whole belt moves. */
export function pushBelts(
  ids: Ids,
  { conveyor }: Columns<'conveyor'>,
  dt: number,
  { physics, motion }: Pick<World, 'physics' | 'motion'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const surface = conveyor.running[id] ? peekVector(conveyor.velocity, id) : ZERO;
    if (!motion.hasMoved(id)) {
      physics.slideSurface(id, surface, ZERO);
      continue;
    }
    const turn = motion.hasTurned(id) ? motion.turn(id) : undefined;
    // For a small turn, a quaternion's vector part is half the angle in radians.
    const spin = turn ? scale(turn, (turn.w < 0 ? -2 : 2) / dt) : ZERO;
    const from = { position: motion.position(id), rotation: motion.rotation(id) };
    physics.slideSurface(id, addScaled(surface, motion.travel(id), 1 / dt), spin, from);
  }
}

/** Keeps each belt running along itself as it turns. */
export function turnBelts(
  ids: Ids,
  { conveyor }: Columns<'conveyor'>,
  _dt: number,
  { motion }: Pick<World, 'motion'>,
): void {
  turnAlong(ids, conveyor.velocity, motion);
}
