import type { Action } from '../components/core/actions';
import { clamp } from '../math/scalar';

/** The degrees of looking that buy one tick of torque, and the most ticks that can be owed. */
export const DEGREES_A_PULSE = 3;
const MOST_OWED = 15;

const AXES = [
  ['yaw', 'yaw-left', 'yaw-right'],
  ['pitch', 'pitch-up', 'pitch-down'],
] as const;

/** Turns mouse movement into pulses of a ship's turning thrusters, which are either on or off for a whole tick. */
export class Steering {
  private owed = { yaw: 0, pitch: 0 };

  /** In degrees, to the left and up. */
  add(turn: { yaw: number; pitch: number }): void {
    for (const [axis] of AXES)
      this.owed[axis] = clamp(this.owed[axis] + turn[axis] / DEGREES_A_PULSE, -MOST_OWED, MOST_OWED);
  }

  /** Call once a tick. */
  take(): Action[] {
    return AXES.flatMap(([axis, more, less]) => {
      const pulse = Math.sign(Math.trunc(this.owed[axis]));
      this.owed[axis] -= pulse;
      return pulse === 0 ? [] : [pulse > 0 ? more : less];
    });
  }

  clear(): void {
    this.owed = { yaw: 0, pitch: 0 };
  }
}
