// Short ways to write a racing line.
import type { Action } from '../../../components/core/actions';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { every } from '../../kit/boxes';
import { above } from '../parts';

/** The height of the centre of each machine that stands. */
export const CUBE = 0.5;
const UPRIGHT = 0.9;
const MOST_SHOTS = 5;

export function via(...points: Triple[]): Step[] {
  return points.map((to) => ({ do: 'race', to }));
}

/** Jumps or boosts, and goes on flat out to a point. */
export function leap(to: Triple, hold: readonly Action[] = []): Step[] {
  return [
    { do: 'race', to, seconds: 0.1, hold: [...hold, 'jump'] },
    { do: 'race', to, hold },
  ];
}

export function landOn(foot: Triple, height = UPRIGHT): Step {
  return { do: 'land', to: above(foot, height) };
}

/** Fires at a target without slowing down, on the way to a point. */
export function snapshot(watch: string, to: Triple): Step[] {
  return [
    { do: 'race', to, watch, seconds: 0.5 },
    { do: 'race', to, watch, seconds: 0.05, hold: ['fire'] },
  ];
}

/** Fires in bullet time on the way to a point, until the target has set the flag of its own name. */
export function carefulShot(watch: string, to: Triple): Step[] {
  return every(1, 1, MOST_SHOTS).flatMap((): Step[] => [
    { do: 'race', to, watch, until: watch, seconds: 0.7, hold: ['slow'] },
    { do: 'race', to, watch, until: watch, seconds: 0.1, hold: ['slow', 'fire'] },
  ]);
}

/** Takes the drone up a gear on the way to a point. */
export function gearUp(to: Triple): Step[] {
  return [
    { do: 'race', to, seconds: 0.1, hold: ['faster'] },
    { do: 'race', to, seconds: 0.1 },
  ];
}

/** Flies the ship through each point on the afterburner. */
export function burn(...points: Triple[]): Step[] {
  return points.map((to) => ({ do: 'go', to, hold: ['fire'] }));
}
