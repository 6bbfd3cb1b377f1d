import { clamp } from '../math/scalar';

/** The degrees of looking that make one pulse, and the most pulses that can be waiting. */
export const DEGREES_A_PULSE = 3;
const MOST_PENDING = 15;

const AXES = [
  ['yaw', 'left', 'right'],
  ['pitch', 'up', 'down'],
] as const;

export type Turn = 'left' | 'right' | 'up' | 'down';

/** Turns looking into pulses of actions, which are either on or off for a whole tick. */
export class Steering {
  private pending = { yaw: 0, pitch: 0 };

  /** In degrees, to the left and up. */
  add(turn: { yaw: number; pitch: number }): void {
    for (const [axis] of AXES)
      this.pending[axis] = clamp(this.pending[axis] + turn[axis] / DEGREES_A_PULSE, -MOST_PENDING, MOST_PENDING);
  }

  /** Call once a tick. */
  take(): Turn[] {
    return AXES.flatMap(([axis, more, less]) => {
      const pulse = Math.sign(Math.trunc(this.pending[axis]));
      this.pending[axis] -= pulse;
      return pulse === 0 ? [] : [pulse > 0 ? more : less];
    });
  }

  clear(): void {
    this.pending = { yaw: 0, pitch: 0 };
  }
}
