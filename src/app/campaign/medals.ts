import type { MedalTimes } from '../../document/level';
import type { Medal } from '../../formats/progress-data';
import { TICKS_PER_SECOND } from '../../sim/game';

/** Times the route's own time. The autopilot knows the way and never slips, so even gold has room. */
const ALLOWANCES = { gold: 1.4, silver: 3 } as const;
/** Medal times are rounded up to this many seconds. */
const STEP = 5;

export function medalTimes(routeTicks: number): MedalTimes {
  const allow = (times: number): number => Math.ceil((routeTicks * times) / TICKS_PER_SECOND / STEP) * STEP;
  return { gold: allow(ALLOWANCES.gold), silver: allow(ALLOWANCES.silver) };
}

/** Gold is for runs without rewind. */
export function medalFor(ticks: number, { gold, silver }: MedalTimes, rewound = false): Medal {
  const seconds = ticks / TICKS_PER_SECOND;
  return seconds <= gold && !rewound ? 'gold' : seconds <= Math.max(gold, silver) ? 'silver' : 'bronze';
}
