import { getVector } from '../ecs/field';
import { clamp, smoothstep } from '../math/scalar';
import { length } from '../math/vector';
import type { World } from '../world/world';
import type { Loop } from './loop-player';

/** The m/s at which the wind is as loud as it gets, and a scrape. */
const FAST = 65;
const FAST_SCRAPE = 25;
/** Seconds that a scrape is held for, since a ship skips along a wall. */
const SCRAPE_HOLD = 0.15;

export function shipLoops(world: World, id: number): Loop[] {
  if (world.outcome === 'lost') return [];
  const { ship, velocity } = world.columns;
  const speed = length(getVector(velocity, id));
  const [pace, effort] = [Math.min(1, speed / FAST), Math.min(1, Math.abs(ship.throttle[id]))];
  const scraping = ship.struck[id] !== '' && ship.sinceStruck[id] < SCRAPE_HOLD;
  const grinding = scraping ? smoothstep(0.5, FAST_SCRAPE, speed) ** 0.4 : 0;
  return [
    { key: 'engine', sound: 'engine', gain: 0.45 + 0.55 * effort, pitch: 0.75 + 0.25 * effort + 0.7 * pace },
    {
      key: 'afterburner',
      sound: 'afterburner',
      gain: clamp(2 * (ship.throttle[id] - 1), 0, 1),
      pitch: 0.8 + 0.5 * pace,
    },
    { key: 'wind', sound: 'wind', gain: pace * pace, pitch: 0.7 + 0.7 * pace },
    { key: 'grind', sound: 'grind', gain: grinding, pitch: 0.7 + 0.6 * grinding },
  ];
}
