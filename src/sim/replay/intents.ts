import type { Intent } from '../../components/core/intent';
import type { IntentSeries } from '../../formats/replay/replay';

/** A replay's whole numbers for each unit of an intent, which is the grid that `quantise` rounds to. */
const STEPS = 1000;

/** Encodes an intent that has been quantised. */
export function toSteps({ right, forward, yaw, pitch, held }: Intent): Record<IntentSeries, number> {
  const steps = (value: number): number => Math.round(value * STEPS) || 0;
  return { right: steps(right), forward: steps(forward), yaw: steps(yaw), pitch: steps(pitch), held };
}

/** An intent that `quantise` maps to exactly the recorded one. */
export function fromSteps({ right, forward, yaw, pitch, held }: Record<IntentSeries, number>): Intent {
  // A yaw can be rounded to -180, but -180 itself would be wrapped to 180.
  const turned = yaw === -180 * STEPS ? yaw + 0.1 : yaw;
  return { right: right / STEPS, forward: forward / STEPS, yaw: turned / STEPS, pitch: pitch / STEPS, held };
}
