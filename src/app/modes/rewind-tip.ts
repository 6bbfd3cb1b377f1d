import { actionBit } from '../../components/core/actions';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { World } from '../../world/world';

const SHOWN = 6 * TICKS_PER_SECOND;

/** Names the rewind control after the first restart of a visit, unless the player has found it already. */
export class RewindTip {
  /** Undefined until it is first shown. */
  private ticksLeft: number | undefined;

  get text(): string {
    return this.ticksLeft ? 'Next time, hold {rewind} to wind back a mistake' : '';
  }

  tick({ events, input }: Pick<World, 'events' | 'input'>): void {
    if (this.ticksLeft) this.ticksLeft--;
    // Leaving an echo restarts too, and is no mistake.
    else if (input.held & actionBit('restart') && events.some(({ type }) => type === 'restart'))
      this.ticksLeft ??= SHOWN;
  }

  drop(): void {
    this.ticksLeft = 0;
  }
}
