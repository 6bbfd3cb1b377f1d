import { courseOf } from '../camera/course';
import { pointTo } from '../camera/pointer';
import { distance, type Vector } from '../math/vector';
import type { Frame } from '../render/frame';
import type { Game } from '../sim/game';
import type { HudState } from '../ui/hud/state';
import { fuseDropped, socketWanted } from './errand-hud';

export type Outlook = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens'>;

/** The HUD's arrow to a point, in whole degrees and metres. The distance is from the player, not from the camera. */
export function pointerToPoint(point: Vector, { world, poses, viewpoint, lens }: Outlook): HudState['pointer'] {
  const pointer = pointTo(point, viewpoint, lens);
  if (!pointer) return null;
  const player = world.having('player').at(0);
  const metres = player === undefined ? pointer.distance : distance(point, poses.position(player));
  return { angle: Math.round(pointer.angle), distance: Math.round(metres) };
}

/** The HUD's arrow to an entity. */
export function pointerTo(id: number | undefined, outlook: Outlook): HudState['pointer'] {
  return id === undefined ? null : pointerToPoint(outlook.poses.position(id), outlook);
}

/** How far along its gates a level is. A level that has any gives them the arrow. */
export function courseHud(outlook: Outlook): Partial<Pick<HudState, 'course' | 'pointer'>> {
  const { gates, passed } = courseOf(outlook.world);
  if (gates.length === 0) return { course: null };
  return { course: { passed, gates: gates.length }, pointer: pointerTo(gates.at(passed), outlook) };
}

/** A fuse that has been picked up takes over the objective and the arrow, until it is handed in. */
export function deliveryHud(game: Game, outlook: Outlook): Partial<Pick<HudState, 'objective' | 'pointer' | 'errand'>> {
  const socket = socketWanted(game.world);
  if (socket !== undefined)
    return { errand: 'Fuse box', objective: 'Take it to the fuse box', pointer: pointerTo(socket, outlook) };
  const fuse = fuseDropped(game);
  if (fuse === undefined) return { errand: '' };
  return { errand: 'Dropped fuse', objective: 'Pick up the fuse you dropped', pointer: pointerTo(fuse, outlook) };
}
