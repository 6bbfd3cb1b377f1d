import { clamp, wrapDegrees } from '../../math/scalar';

/** A player's input for one tick, whether it comes from a device, a script or the autopilot. */
export interface Intent {
  /** Movement relative to the view; together at most length 1. */
  right: number;
  forward: number;
  /** The absolute view in degrees: yaw 0 faces +Z, yaw 90 faces +X, positive pitch looks up. */
  yaw: number;
  pitch: number;
  /** One bit for each action that is down. */
  held: number;
}

const PITCH_LIMIT = 90;
const STEPS_PER_DEGREE = 1000;
const STEPS_PER_MOVE = 1000;

/** Clamps an intent and rounds it to the grid that the simulation sees, so that it can be stored exactly. Doing so twice changes nothing. */
export function quantise({ right, forward, yaw, pitch, held }: Intent): Intent {
  const reach = Math.max(1, Math.sqrt(right * right + forward * forward));
  // Replaces -0 and NaN with 0. The autopilot produces NaN for a player that cannot move.
  return {
    right: Math.trunc((right / reach) * STEPS_PER_MOVE) / STEPS_PER_MOVE || 0,
    forward: Math.trunc((forward / reach) * STEPS_PER_MOVE) / STEPS_PER_MOVE || 0,
    yaw: wrapDegrees(Math.round(wrapDegrees(yaw) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE) || 0,
    pitch: Math.round(clamp(pitch, -PITCH_LIMIT, PITCH_LIMIT) * STEPS_PER_DEGREE) / STEPS_PER_DEGREE || 0,
    held,
  };
}
