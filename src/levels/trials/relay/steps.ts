// Short forms of the steps that these routes take most.
import type { Action } from '../../../components/core/actions';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';

export function go(to: Triple, within?: number): Step {
  return { do: 'go', to, ...(within !== undefined && { within }) };
}

export function swap(into: string): Step {
  return { do: 'swap', into };
}

/** Presses an action without waiting to see its effect. */
export function tap(action: Action): Step {
  return { do: 'wait', seconds: 0.02, hold: [action] };
}

/** Hops out, or swaps with the nearest machine, without stopping first. */
export const QUICK_SWAP: Step = { do: 'press', action: 'swap' };
