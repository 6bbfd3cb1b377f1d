import { getQuaternion, getVector } from '../../src/ecs/field';
import { boxOf, solidOf } from '../../src/components/core/solid';
import { rotate, unrotate } from '../../src/math/quaternion';
import { boxesOverlap, distanceTo, type Solid } from '../../src/math/solid';
import { add, distance, dot, length, scale, subtract, vector, type Vector } from '../../src/math/vector';
import type { World } from '../../src/world/world';

const ROUNDING = 1e-9;

function cornersOf({ centre, rotation, half }: Solid): Vector[] {
  return [-1, 1].flatMap((x) => [-1, 1].map((z) => add(centre, rotate(rotation, vector(x * half.x, 0, z * half.z)))));
}

interface History {
  centre: Vector;
  velocity: Vector;
  /** The ticks on which it stood still to turn round. */
  reversals: number[];
  /** Where and when it last got a fair way from where it had been. */
  anchor: Vector;
  since: number;
}

/** Holds the strays of one field to their rules by brute force, on their true turned boxes. Call `check` every tick. */
export class StrayRules {
  reversals = 0;
  veers = 0;
  /** The most ticks that a free stray has stayed within 0.25 m of one place. */
  longestStay = 0;
  private readonly histories = new Map<number, History>();

  constructor(
    private readonly world: World,
    private readonly field: Solid,
    private readonly ground = 0,
  ) {
    // Seeing the start, it misses no reversal on the first tick.
    this.check();
  }

  check(): void {
    const { world } = this;
    const ids = world.having('stray');
    const boxes = ids.map((id) => boxOf(world.columns, id));
    const radii = boxes.map(({ half }) => length(half));
    const scenery = world
      .having('collider')
      .filter((id) => !world.has(id, 'player'))
      .map((id) => solidOf(world.columns, id))
      .filter(({ centre, half }) => centre.y + half.y > this.ground + 0.02);
    for (const [i, id] of ids.entries()) {
      const box = boxes[i];
      const corners = cornersOf(box);
      this.hold(id, 'stand on the ground', Math.abs(box.centre.y - box.half.y - this.ground) < ROUNDING);
      this.hold(id, 'stay in its field', corners.every(this.isInField));
      for (let j = 0; j < i; j++) {
        if (distance(box.centre, boxes[j].centre) > radii[i] + radii[j]) continue;
        this.hold(id, 'keep clear of the others', !boxesOverlap(box, boxes[j]));
      }
      const slim = { ...box, half: subtract(box.half, vector(1e-5, 1e-5, 1e-5)) };
      for (const solid of scenery) {
        if (distance(box.centre, solid.centre) > radii[i] + length(solid.half)) continue;
        const meets =
          solid.shape === 'box' ? boxesOverlap(slim, solid) : corners.some((at) => distanceTo(solid, at) === 0);
        this.hold(id, 'keep clear of scenery', !meets);
      }
      this.checkMotion(id, box.centre);
    }
  }

  private readonly isInField = (point: Vector): boolean => {
    const { x, z } = unrotate(this.field.rotation, subtract(point, this.field.centre));
    return Math.abs(x) <= this.field.half.x + ROUNDING && Math.abs(z) <= this.field.half.z + ROUNDING;
  };

  private checkMotion(id: number, centre: Vector): void {
    const { tick, columns } = this.world;
    const { stray } = columns;
    const velocity = getVector(columns.velocity, id);
    const speed = length(velocity);
    const before = this.histories.get(id) ?? { centre, velocity, reversals: [], anchor: centre, since: tick };
    const isNew = !this.histories.has(id);
    this.histories.set(id, { ...before, centre, velocity });
    const step = subtract(centre, before.centre);
    if (stray.caught[id]) {
      this.hold(id, 'stop once caught', speed === 0 && (length(before.velocity) > 0 || length(step) === 0));
      return;
    }
    const front = rotate(getQuaternion(columns.rotation, id), vector(0, 0, 1));
    this.hold(id, 'face its way', distance(scale(front, speed), velocity) < ROUNDING);
    this.hold(id, 'keep its speed', Math.abs(speed - length(before.velocity)) < ROUNDING);
    this.hold(
      id,
      'have a speed in its range',
      speed > stray.slowest[id] - ROUNDING && speed < stray.fastest[id] + ROUNDING,
    );
    if (isNew) return;

    const cosine = dot(velocity, before.velocity) / (speed * speed);
    const hasTurned = distance(velocity, before.velocity) > 0;
    const wanted = scale(before.velocity, hasTurned ? 0 : 1 / 60);
    this.hold(id, 'go straight ahead, or turn on the spot', distance(step, wanted) < ROUNDING);
    if (cosine < ROUNDING - 1) {
      this.reversals++;
      before.reversals.push(tick);
    } else if (hasTurned) {
      this.veers++;
      this.hold(id, 'only reverse unless shut in', tick - (before.reversals.at(-3) ?? -Infinity) <= 180);
    }
    if (distance(centre, before.anchor) > 0.25)
      this.histories.set(id, { ...before, centre, velocity, anchor: centre, since: tick });
    this.longestStay = Math.max(this.longestStay, tick - before.since);
  }

  /** Not `expect`, which is too slow to call a million times. */
  private hold(id: number, rule: string, holds: boolean): void {
    if (!holds) throw new Error(`On tick ${this.world.tick}, stray ${this.world.serialOf(id)} did not ${rule}.`);
  }
}
