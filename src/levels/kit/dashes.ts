import type { Action } from '../../components/core/actions';
import type { Step } from '../../document/route';
import type { Triple } from '../../math/vector';

/** Straight to a point. */
export function dash(to: Triple, within = 0.5): Step {
  return { do: 'dash', to, within };
}

/** Straight at a point, for a time. */
export function toward(to: Triple, seconds: number, ...hold: Action[]): Step {
  return { do: 'dash', to, seconds, hold };
}
