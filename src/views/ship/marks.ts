import { between } from '../../math/quaternion';
import { addScaled, distance, fromTriple, vector, type Vector } from '../../math/vector';
import { linear } from '../../render/colors';
import type { Ring } from '../../render/effects/rings';
import type { GameEvent } from '../../world/events';

/** Seconds. */
const LIFE = 2;
/** A scrape touches on every tick, and leaves a mark in this many metres. */
const SPACING = 1.2;
const MOST_MARKS = 24;
const [GRAZE, DENT] = [linear('#ffb35c', 2), linear('#ff4a30', 2.4)];

interface Mark {
  point: Vector;
  normal: Vector;
  speed: number;
  hurt: boolean;
  age: number;
}

/** Fading rings on the places that a ship has touched. */
export class Marks {
  private marks: Mark[] = [];

  tick(events: readonly GameEvent[], dt: number): void {
    this.marks = this.marks.filter((mark) => (mark.age += dt) < LIFE);
    for (const event of events) {
      if (event.type !== 'contact') continue;
      const [point, hurt] = [fromTriple(event.point), event.damage > 0];
      if (!hurt && this.marks.some((mark) => distance(mark.point, point) < SPACING)) continue;
      const mark = { point, normal: fromTriple(event.normal), speed: event.speed, hurt, age: 0 };
      this.marks = [...this.marks.slice(1 - MOST_MARKS), mark];
    }
  }

  rewind(seconds: number): void {
    this.marks = this.marks.filter((mark) => (mark.age -= seconds) >= 0);
  }

  rings(): Ring[] {
    return this.marks.map(({ point, normal, speed, hurt, age }) => {
      const radius = Math.min(1.3, 0.3 + speed * 0.03) * (0.6 + 0.4 * Math.sqrt(age / LIFE));
      return {
        centre: addScaled(point, normal, 0.03),
        rotation: between(vector(0, 0, 1), normal),
        radii: [radius, radius],
        weight: 0.1,
        color: hurt ? DENT : GRAZE,
        strength: 1 - age / LIFE,
      };
    });
  }
}
