/** Mouse movement in pixels. */
export interface Delta {
  x: number;
  y: number;
}

/** A spike is longer than this many pixels, this many times the delta before it, and faster than this in px/ms. */
const SPIKE_LENGTH = 150;
const SPIKE_JUMP = 4;
const SPIKE_SPEED = 5;
/** The first delta after locking can be the cursor's jump to the middle of the window. */
const FIRST_LENGTH = 40;
/** A flick goes on within this many milliseconds, or it was not one. */
const FLICK_GAP = 200;

/**
 * Drops the lone huge deltas that browsers report under pointer lock. A suspect delta waits for the next:
 * if that carries on the same way it was the start of a flick, and both count in full.
 */
export class SpikeFilter {
  private suspect: Delta | null = null;
  private lastLength: number | null = null;
  private lastTime = 0;

  /** Call when the pointer has just been locked. */
  reset(): void {
    this.suspect = null;
    this.lastLength = null;
  }

  /** The movement to apply now, for a delta reported at `time` milliseconds. */
  pass(delta: Delta, time: number): Delta {
    const length = Math.hypot(delta.x, delta.y);
    if (length === 0) return delta;
    const { suspect } = this;
    const elapsed = time - this.lastTime;
    this.lastTime = time;
    this.suspect = null;

    if (suspect && elapsed < FLICK_GAP && continues(suspect, delta)) {
      this.lastLength = length;
      return { x: suspect.x + delta.x, y: suspect.y + delta.y };
    }
    if (this.looksLikeSpike(length, elapsed)) {
      this.suspect = delta;
      this.lastLength ??= 0;
      return { x: 0, y: 0 };
    }
    this.lastLength = length;
    return delta;
  }

  private looksLikeSpike(length: number, elapsed: number): boolean {
    if (this.lastLength === null) return length > FIRST_LENGTH;
    // Browsers merge a frame's movement into one event, so a long delta after a long frame is real.
    return length > SPIKE_LENGTH && length > SPIKE_JUMP * this.lastLength && length > SPIKE_SPEED * elapsed;
  }
}

/** Whether `next` goes a fair part of `first`'s length in `first`'s direction. */
function continues(first: Delta, next: Delta): boolean {
  return SPIKE_JUMP * (first.x * next.x + first.y * next.y) >= first.x * first.x + first.y * first.y;
}
