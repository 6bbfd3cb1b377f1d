import { courseOf } from '../camera/course';
import { pointTo } from '../camera/pointer';
import type { Frame } from '../render/frame';
import type { Game } from '../sim/game';
import type { HudState } from '../ui/hud/state';
import { fuseDropped, socketWanted } from './errand-hud';

export type Outlook = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens'>;

/** The HUD's arrow to an entity, in whole degrees and metres. */
export function pointerTo(id: number | undefined, { poses, viewpoint, lens }: Outlook): HudState['pointer'] {
  const pointer = id === undefined ? null : pointTo(poses.position(id), viewpoint, lens);
  return pointer && { angle: Math.round(pointer.angle), distance: Math.round(pointer.distance) };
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
