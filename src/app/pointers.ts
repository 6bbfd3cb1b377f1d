import { courseOf } from '../camera/course';
import { pointTo } from '../camera/pointer';
import type { Frame } from '../render/frame';
import type { UiState } from '../ui/state';

export type Outlook = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens'>;

/** The HUD's arrow to an entity, in whole degrees and metres. */
export function pointerTo(id: number | undefined, { poses, viewpoint, lens }: Outlook): UiState['pointer'] {
  const pointer = id === undefined ? null : pointTo(poses.position(id), viewpoint, lens);
  return pointer && { angle: Math.round(pointer.angle), distance: Math.round(pointer.distance) };
}

/** How far along its gates a level is. A level that has any gives them the arrow. */
export function courseHud(outlook: Outlook): Partial<Pick<UiState, 'course' | 'pointer'>> {
  const { gates, passed } = courseOf(outlook.world);
  if (gates.length === 0) return { course: null };
  return { course: { passed, gates: gates.length }, pointer: pointerTo(gates.at(passed), outlook) };
}
