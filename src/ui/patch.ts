import { quantise } from './hud/meter';
import type { UiState } from './state';

const PROGRESS_STEPS = 100;

function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/** Unlike `structuredClone`, this passes functions through, such as a HUD item's component. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)]));
}

/** Returns `state` itself if the patch changes nothing. Values are copied, so the caller may reuse its objects. */
export function applyPatch(state: UiState, patch: Partial<UiState>): UiState {
  let next = state;
  for (const key of Object.keys(patch) as (keyof UiState)[]) {
    let value = patch[key];
    if (key === 'progress' && typeof value === 'number') value = quantise(value, PROGRESS_STEPS);
    if (value !== undefined && !isSame(value, state[key])) next = { ...next, [key]: copyOf(value) };
  }
  return next;
}
