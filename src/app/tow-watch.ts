import { TICKS_PER_SECOND } from '../sim/game';
import type { World } from '../world/world';

/** Ticks for which a tow is shown. */
const SHOWN = 2 * TICKS_PER_SECOND;

/** A tow takes the simulation no time, so the HUD draws it out: it hides the jump, and says what happened. */
export class TowWatch {
  private left = 0;

  /** Call after every tick. */
  tick({ events }: World): void {
    this.left = Math.max(0, this.left - 1);
    for (const { type } of events) {
      if (type === 'towed') this.left = SHOWN;
      if (type === 'restart') this.left = 0;
    }
  }

  /** From 1 at the tow, down to 0. */
  get share(): number {
    return this.left / SHOWN;
  }
}
