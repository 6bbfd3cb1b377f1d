import { clamp } from '../math/scalar';
import type { UiState } from './state';

/** Meters move in steps, so that a change too small to see draws nothing. */
const METER_STEPS: Partial<Record<keyof UiState, number>> = {
  boost: 20,
  focus: 50,
  alarm: 50,
  progress: 100,
  streakLeft: 100,
};

function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/** Returns `state` itself if the patch changes nothing. Values are copied, so the caller may reuse its objects. */
export function applyPatch(state: UiState, patch: Partial<UiState>): UiState {
  let next = state;
  for (const key of Object.keys(patch) as (keyof UiState)[]) {
    let value = patch[key];
    const steps = METER_STEPS[key];
    // Rounding down means that a meter is never shown full before it is.
    if (steps && typeof value === 'number') value = Math.floor(clamp(value || 0, 0, 1) * steps + 1e-9) / steps;
    if (value !== undefined && !isSame(value, state[key])) next = { ...next, [key]: structuredClone(value) };
  }
  return next;
}
