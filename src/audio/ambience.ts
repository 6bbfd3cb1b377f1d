import { direction } from '../math/heading';
import { Random } from '../math/random';
import { addScaled, toTriple, type Vector } from '../math/vector';
import type { Cue } from './cues';

/** Ranges of the seconds between occasional sounds, and of their distance in metres. */
const WAIT = [7, 19] as const;
const DISTANCE = [6, 14] as const;

/** Picks when an ambience's occasional sounds play, and from where. */
export class OccasionalSounds {
  private readonly random = new Random(3);
  private wait: number = WAIT[0];

  advance(seconds: number, sounds: readonly string[], listener: Vector): Cue[] {
    const { random } = this;
    this.wait -= seconds;
    if (this.wait > 0 || sounds.length === 0) return [];
    this.wait = random.between(...WAIT);
    const point = toTriple(addScaled(listener, direction(random.between(0, 360)), random.between(...DISTANCE)));
    return [{ sound: sounds[Math.floor(random.next() * sounds.length)], gain: 1, pitch: 1, point, variation: 0.01 }];
  }
}
