import type { Medal } from '../../formats/progress-data';
import { TICKS_PER_SECOND } from '../../sim/game';

/** Times the route's own time. The autopilot knows the way and never slips, so even gold has room. */
const ALLOWANCES = { gold: 1.4, silver: 3 } as const;
/** Medal times are rounded up to this many seconds. */
const STEP = 5;

/** The seconds within which each medal is won. Any finish is bronze. */
export function medalTimes(routeTicks: number): Record<keyof typeof ALLOWANCES, number> {
  const allow = (times: number): number => Math.ceil((routeTicks * times) / TICKS_PER_SECOND / STEP) * STEP;
  return { gold: allow(ALLOWANCES.gold), silver: allow(ALLOWANCES.silver) };
}

export function medalFor(ticks: number, routeTicks: number): Medal {
  const { gold, silver } = medalTimes(routeTicks);
  const seconds = ticks / TICKS_PER_SECOND;
  return seconds <= gold ? 'gold' : seconds <= silver ? 'silver' : 'bronze';
}
