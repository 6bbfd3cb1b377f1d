import { positionOf, type TouchSettings } from '../../formats/settings-touch';
import { clamp } from '../../math/scalar';

/** The safe area. All lengths here are in pixels. */
export interface Area {
  width: number;
  height: number;
}

export interface Circle {
  x: number;
  y: number;
  size: number;
}

/** Where a control is until the player moves it: `x` and `y` run inward from a corner to its centre. */
export interface DefaultPlace extends Circle {
  id: string;
  /** The two at the bottom are under the thumbs, so they are scaled and mirrored. The top shares its row with the HUD. */
  corner: 'bottom-left' | 'bottom-right' | 'top-right';
}

/** The least that a finger can hit. */
const SMALLEST = 44;
const SEARCH_STEP = 3;
/** Covers the rounding of a stored position. */
const TOLERANCE = 0.25;

export function keepInside({ x, y, size }: Circle, { width, height }: Area): Circle {
  const radius = size / 2;
  return { x: clamp(x, radius, width - radius), y: clamp(y, radius, height - radius), size };
}

/** The nearest place that is inside the area and covers no other control. With no such place, just inside the area. */
export function nearestFree(wanted: Circle, others: readonly Circle[], area: Area): Circle {
  const start = keepInside(wanted, area);
  const { size } = start;
  const isFree = (x: number, y: number): boolean =>
    others.every((other) => Math.hypot(other.x - x, other.y - y) >= (other.size + size) / 2 - TOLERANCE);
  if (isFree(start.x, start.y)) return start;
  let [best, least] = [start, Infinity];
  for (let x = size / 2; x <= area.width - size / 2; x += SEARCH_STEP) {
    for (let y = size / 2; y <= area.height - size / 2; y += SEARCH_STEP) {
      const distance = (x - start.x) ** 2 + (y - start.y) ** 2;
      if (distance < least && isFree(x, y)) [best, least] = [{ x, y, size }, distance];
    }
  }
  return best;
}

function wantedPlace(control: DefaultPlace, settings: TouchSettings, { width, height }: Area): Circle {
  const isTop = control.corner === 'top-right';
  const scale = isTop ? 1 : settings.touchSize;
  const size = Math.max(SMALLEST, control.size * scale);
  const moved = positionOf(control.id, settings);
  if (moved) return { x: moved[0] * width, y: moved[1] * height, size };
  if (isTop) return { x: width - control.x, y: control.y, size };
  const onRight = (control.corner === 'bottom-right') !== settings.touchLeftHanded;
  return { x: onRight ? width - control.x * scale : control.x * scale, y: height - control.y * scale, size };
}

/** Each control's circle, by id. Those that the player moved are placed first, and the rest make way for them. */
export function placeControls(
  controls: readonly DefaultPlace[],
  settings: TouchSettings,
  area: Area,
): Map<string, Circle> {
  const rank = ({ id }: DefaultPlace): number => (positionOf(id, settings) ? 0 : 1);
  const placed = new Map<string, Circle>();
  for (const control of [...controls].sort((a, b) => rank(a) - rank(b)))
    placed.set(control.id, nearestFree(wantedPlace(control, settings, area), [...placed.values()], area));
  return placed;
}
