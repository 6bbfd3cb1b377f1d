import { mayMeet } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import { dot, length, subtract, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import type { MirrorFace } from './faces';

/** As many as a vec4 holds. */
const MOST_RINGS = 4;
// In seconds.
const LIFE = 1.6;
const STRIDE = LIFE / MOST_RINGS;
const AT_REST = 0.7;
/** In m/s. */
const MOVING = 0.5;
/** What is this many metres off the surface still stirs it. */
const ABOVE = 0.05;

/** A quick test: false only if nothing that makes rings is in this water. */
export function mayBeEntered(world: World, water: number): boolean {
  const isNear = (id: number): boolean => mayMeet(world.columns, water, id, 2 * ABOVE);
  return world.having('player').some(isNear) || world.having('body').some(isNear);
}

/** The rings that spread on one water from whoever wades in it, and whatever falls in. */
export class Ripples {
  private rings: { point: Vector; age: number }[] = [];

  get isCalm(): boolean {
    return this.rings.length === 0;
  }

  tick(world: World, { centre, u, v, normal }: MirrorFace, dt: number): void {
    const { position, velocity, size } = world.columns;
    for (const ring of this.rings) ring.age += dt;
    this.rings = this.rings.filter(({ age }) => age < LIFE);
    const quiet = this.rings.at(-1)?.age ?? LIFE;
    if (quiet < STRIDE || this.rings.length === MOST_RINGS) return;
    const stirs = (id: number): boolean => {
      const offset = subtract(peekVector(position, id), centre);
      const isIn =
        Math.abs(dot(offset, normal)) < size.y[id] / 2 + ABOVE &&
        Math.abs(dot(offset, u)) < dot(u, u) &&
        Math.abs(dot(offset, v)) < dot(v, v);
      return isIn && (length(peekVector(velocity, id)) > MOVING || (quiet > AT_REST && world.has(id, 'player')));
    };
    const source = world.having('body').find(stirs) ?? world.having('player').find(stirs);
    if (source !== undefined) this.rings.push({ point: getVector(position, source), age: 0 });
  }

  rewind(seconds: number): void {
    this.rings = this.rings.filter((ring) => (ring.age -= seconds) >= 0);
  }

  /** Three vec4: each ring's metres along `u`, its metres along `v`, and the share of its life that has gone. */
  on({ centre, u, v }: MirrorFace, sinceTick: number): number[] {
    const slots = Array.from({ length: MOST_RINGS }, (_, i) => this.rings.at(i) ?? { point: centre, age: 2 * LIFE });
    return [
      ...[u, v].flatMap((half) => slots.map(({ point }) => dot(subtract(point, centre), half) / length(half))),
      ...slots.map(({ age }) => Math.min(1, Math.max(0, age + sinceTick) / LIFE)),
    ];
  }
}
