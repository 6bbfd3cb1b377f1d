import { PAD_BUTTONS, PAD_STICKS } from '../formats/settings-controls';
import { clamp } from '../math/scalar';

/** A stick nearer the middle than this does nothing, and one further out than FULL is all the way there. */
const DEAD_ZONE = 0.18;
const FULL = 0.95;

/** From 0 to 1, for each of the map's pad codes. */
export type Levels = ReadonlyMap<string, number>;

export interface Tilt {
  x: number;
  y: number;
}

/** Keeps the direction, and has the length rise from nothing at the edge of the dead zone. */
export function withDeadZone({ x, y }: Tilt, deadZone = DEAD_ZONE): Tilt {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - deadZone) / (FULL - deadZone)) / length;
  return { x: x * scale, y: y * scale };
}

/** Pedals, throttles and some keyboards are listed as gamepads too. */
function isPlayable(pad: Gamepad | null): pad is Gamepad {
  return Boolean(pad?.connected && (pad.mapping === 'standard' || (pad.axes.length >= 2 && pad.buttons.length >= 10)));
}

export function listPads(navigator: Partial<Navigator>): Gamepad[] {
  try {
    return [...(navigator.getGamepads?.() ?? [])].filter(isPlayable);
  } catch {
    // The page around a frame can forbid gamepads.
    return [];
  }
}

/** Reads one gamepad for as long as it is plugged in. */
export class PadReader {
  private readonly centred = new Set<number>();

  read(pad: Gamepad): Levels {
    const levels = new Map<string, number>();
    PAD_BUTTONS.forEach((code, index) => {
      const button = pad.buttons.at(index);
      levels.set(code, button ? button.value || Number(button.pressed) : 0);
    });
    PAD_STICKS.forEach((codes, stick) => {
      const { x, y } = withDeadZone({ x: this.axis(pad, 2 * stick), y: this.axis(pad, 2 * stick + 1) });
      [-y, -x, y, x].forEach((level, way) => levels.set(codes[way], Math.max(0, level)));
    });
    return levels;
  }

  /** Without the standard mapping an axis may be a trigger, which rests at -1. It counts once it has been centred. */
  private axis(pad: Gamepad, index: number): number {
    const value = clamp(pad.axes[index] || 0, -1, 1);
    if (pad.mapping === 'standard' || Math.abs(value) < DEAD_ZONE) this.centred.add(index);
    return this.centred.has(index) ? value : 0;
  }
}
