import { actionBit } from '../../components/core/actions';
import { eyeHeight } from '../../components/core/player';
import { getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { viewToWorld } from '../../math/heading';
import { addScaled, UP, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

const FLASHLIGHT = actionBit('flashlight');
// In seconds. A jump just after leaving a ledge, or just before it is possible, still counts.
export const JUMP_GRACE = 0.1;
export const JUMP_BUFFER = 0.15;

/** Gives each player its intent. Once the level is won or lost, only the view still responds. */
export function control(
  ids: Ids,
  { player }: Columns<'player'>,
  _dt: number,
  world: Pick<World, 'intentOf' | 'outcome' | 'emit' | 'isLive'>,
): void {
  const playing = world.outcome === 'playing';
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const intent = world.intentOf(id);
    const held = playing ? intent.held : 0;
    player.right[id] = playing ? intent.right : 0;
    player.forward[id] = playing ? intent.forward : 0;
    player.yaw[id] = intent.yaw;
    player.pitch[id] = intent.pitch;
    player.pressed[id] = held & ~player.held[id];
    player.held[id] = held;
    if (player.pressed[id] & FLASHLIGHT) {
      player.flashlight[id] ^= 1;
      if (world.isLive(id)) world.emit({ type: 'flashlight', on: player.flashlight[id] === 1 });
    }
  }
}

/** Where a player is steering: level, in world axes, and at most length 1. */
export function steeringOf(player: Pick<Columns<'player'>['player'], 'yaw' | 'right' | 'forward'>, id: number): Vector {
  return viewToWorld(player.yaw[id], player.right[id], player.forward[id]);
}

/** Where a player looks from. */
export function eyeOf({ position, size }: Columns<'position' | 'size'>, id: number, world: Pick<World, 'has'>): Vector {
  const walks = world.has(id, 'upright') && !world.has(id, 'flies');
  return addScaled(getVector(position, id), UP, walks ? eyeHeight(size.y[id]) : 0);
}
