import type { Ambiences } from '../ecs/registry';
import { direction } from '../math/heading';
import { Random } from '../math/random';
import { addScaled, toTriple, type Vector } from '../math/vector';
import type { Cue } from './cues';
import type { Loop } from './loop-player';
import type { CALLS } from './sounds/ambience';

export type AmbienceName = keyof Ambiences;

const CALLERS: Record<AmbienceName, readonly (keyof typeof CALLS)[]> = {
  none: [],
  factory: ['hammering', 'saw'],
  garden: ['dove', 'bee'],
  field: ['cuckoo', 'cowbell'],
  watch: ['owl', 'drip'],
  city: ['horn', 'belfry'],
};
/** Seconds between calls, and metres to the caller. */
const WAIT = [7, 19] as const;
const DISTANCE = [6, 14] as const;

export function bedOf(name: AmbienceName): Loop[] {
  return name === 'none' ? [] : [{ key: 'bed', sound: name, gain: 1, pitch: 1 }];
}

/** The sounds that a place makes now and then, from any side. */
export class Calls {
  private readonly random = new Random(3);
  private wait: number = WAIT[0];

  during(seconds: number, name: AmbienceName, listener: Vector): Cue[] {
    const { random } = this;
    const callers = CALLERS[name];
    this.wait -= seconds;
    if (this.wait > 0 || callers.length === 0) return [];
    this.wait = random.between(...WAIT);
    const point = toTriple(addScaled(listener, direction(random.between(0, 360)), random.between(...DISTANCE)));
    return [{ sound: callers[Math.floor(random.next() * callers.length)], gain: 1, pitch: 1, point, variation: 0.01 }];
  }
}
