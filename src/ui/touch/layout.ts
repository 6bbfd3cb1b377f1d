import { STICK } from '../../formats/settings-touch';
import type { ControlsState, TouchFace } from '../controls/state';
import type { DefaultPlace } from './placement';

/** Within a thumb's reach. Buttons past the last start there, and are moved to the nearest free place. */
const ARC = [
  { x: 38, y: 38, size: 76 },
  { x: 27, y: 113, size: 54 },
  { x: 113, y: 27, size: 54 },
  { x: 91, y: 91, size: 54 },
  { x: 173, y: 27, size: 54 },
  { x: 151, y: 85, size: 54 },
];
/** How many fit before one takes an outer place. */
const INNER = 4;
const NONE: readonly TouchFace[] = [];

export function buttonsOf({ touch }: Pick<ControlsState, 'touch'>, machine: string): readonly TouchFace[] {
  return touch.find((each) => each.machine === machine)?.buttons ?? NONE;
}

/** The top buttons run from the right. The first of the others is the large one under the thumb. */
export function defaultPlaces(buttons: readonly { action: string; top?: boolean }[]): DefaultPlace[] {
  return [
    ...buttons
      .filter(({ top }) => top)
      .map(({ action: id }, index): DefaultPlace => ({ id, corner: 'top-right', x: 22 + 47 * index, y: 22, size: 44 })),
    { id: STICK, corner: 'bottom-left', x: 54, y: 62, size: 104 },
    ...buttons
      .filter(({ top }) => !top)
      .map(({ action: id }, index): DefaultPlace => ({
        id,
        corner: 'bottom-right',
        ...ARC[Math.min(index, ARC.length - 1)],
      })),
  ];
}

/** Whether the buttons reach the arc's outer places, so that the HUD must leave them more room. */
export function isWide(buttons: readonly TouchFace[]): boolean {
  return buttons.filter(({ top }) => !top).length > INNER;
}
