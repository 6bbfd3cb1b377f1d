import { TICK_SECONDS } from '../../sim/game';

/** After a longer stall than this many ticks, the game drops the time rather than racing to catch up. */
export const MOST_TICKS_A_FRAME = 8;
/** A frame may come this many seconds early and still count, or a cap at the display's own rate would halve it. */
const SLACK = 0.002;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  private owed = 0;

  /** How far the present is past the latest tick, from 0 to 1. */
  get alpha(): number {
    return this.owed / TICK_SECONDS;
  }

  /** The number of ticks to run for a frame of `seconds`. */
  advance(seconds: number): number {
    this.owed += Math.max(0, seconds);
    const ticks = Math.floor(this.owed / TICK_SECONDS + 1e-6);
    this.owed = Math.max(0, this.owed - ticks * TICK_SECONDS);
    return Math.min(ticks, MOST_TICKS_A_FRAME);
  }
}

/** Lets through at most `cap` frames a second, or all of them for a cap of 0. */
export class FrameGate {
  private due = 0;

  admits(now: number, cap: number): boolean {
    if (cap === 0) return true;
    if (now < this.due - SLACK) return false;
    // Keeping to the schedule makes the average right when the cap does not divide the display's rate.
    this.due = Math.max(this.due, now - 1 / cap) + 1 / cap;
    return true;
  }
}
