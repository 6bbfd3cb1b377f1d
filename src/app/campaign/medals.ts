import type { Medal, MedalTimes } from '../../document/medals';
import { TICKS_PER_SECOND } from '../../sim/game';

/** Times the fastest known run. */
const ALLOWANCES = { gold: 1.25, silver: 2 } as const;

/** Platinum is rounded up to the tenth of a second that the menus show, and the others to a second. */
export function medalTimes(bestTicks: number): MedalTimes {
  const allow = (times: number): number => Math.ceil((bestTicks * times) / TICKS_PER_SECOND);
  const platinum = Math.ceil((bestTicks * 10) / TICKS_PER_SECOND) / 10;
  return { platinum, gold: allow(ALLOWANCES.gold), silver: allow(ALLOWANCES.silver) };
}

/** Platinum is for runs without rewind. */
export function medalFor(ticks: number, { platinum = 0, gold, silver }: MedalTimes, rewound = false): Medal {
  const seconds = ticks / TICKS_PER_SECOND;
  if (seconds <= platinum && !rewound) return 'platinum';
  return seconds <= gold ? 'gold' : seconds <= silver ? 'silver' : 'bronze';
}

/** The one above a medal, if the level has a time for it. */
export function nextMedal(won: Medal, times: MedalTimes): { medal: Medal; seconds: number } | null {
  const medal = ({ bronze: 'silver', silver: 'gold', gold: 'platinum', platinum: undefined } as const)[won];
  const seconds = medal && times[medal];
  return medal && seconds ? { medal, seconds } : null;
}
