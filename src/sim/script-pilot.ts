import type { Intent } from '../components/core/intent';
import type { Script } from '../formats/script';
import type { Game } from './game';
import type { Pilot } from './pilot';

const RESTARTING = ['restart', 'echo', 'dismiss'];

/** Plays an input script, tick by tick. */
export class ScriptPilot implements Pilot {
  private index = 0;
  private ticksDone = 0;
  /** Only what the script has set; until then the player's own view stands. */
  private readonly view: { yaw?: number; pitch?: number } = {};
  /** The last step that rewinds, or that presses an action that restarts afresh. */
  private readonly lastWayBack: number = -1;

  constructor(private readonly script: Script) {
    let wasHeld: readonly string[] = [];
    for (const [index, { ticks, hold = [] }] of script.entries()) {
      if (ticks === 0) continue;
      if (hold.includes('rewind')) {
        // What is down after it is whatever was at the tick that it ends on.
        [this.lastWayBack, wasHeld] = [index, []];
        continue;
      }
      if (RESTARTING.some((action) => hold.includes(action) && !wasHeld.includes(action))) this.lastWayBack = index;
      wasHeld = hold;
    }
  }

  next(game: Game, player?: number): Intent | undefined {
    for (; this.index < this.script.length; this.index++, this.ticksDone = 0) {
      const { ticks, yaw, pitch, move: [right, forward] = [0, 0], hold = [] } = this.script[this.index];
      if (yaw !== undefined) this.view.yaw = yaw;
      if (pitch !== undefined) this.view.pitch = pitch;
      if (this.ticksDone === ticks) continue;
      this.ticksDone++;
      return { ...game.viewOf(player), ...this.view, right, forward, held: game.rules.actions.masks(hold) };
    }
    return undefined;
  }

  willGoOn(): boolean {
    const step = this.script.at(this.index);
    const isRewinding = step?.hold?.includes('rewind') === true && this.ticksDone < step.ticks;
    return this.index < this.lastWayBack || isRewinding;
  }
}
