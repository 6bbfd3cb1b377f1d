import { getQuaternion, getVector } from '../../ecs/field';
import { direction } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { add, addScaled, fromTriple, scale, UP, vector, type Vector } from '../../math/vector';
import type { GameEvent } from '../../world/events';
import type { World } from '../../world/world';
import type { Frame } from '../frame';
import { colorOf, ParticlePool } from './particle-pool';
import { RECIPES, type Kind } from './recipes';
import type { RenderPass } from '../pass';
import { Glints } from './glints';
import type { TransparentBatch } from './transparent-batch';
import { feedFromFlight } from '../../views/ship/particles';

/** What answers an event: the kind, how many, and how far under the event's point. */
const ANSWERS: Partial<Record<GameEvent['type'], readonly (readonly [Kind, number, number])[]>> = {
  boost: [
    ['dust', 9, 0.45],
    ['puff', 12, 0.45],
  ],
  impact: [['dust', 5, 0]],
  hit: [
    ['sparks', 7, 0],
    ['dust', 2, 0],
  ],
  collected: [['dust', 6, 0.1]],
  latched: [['charge', 24, 0]],
  jolted: [
    ['sparks', 18, 0],
    ['pow', 8, 0],
  ],
  refilled: [['charge', 20, -0.4]],
  burned: [
    ['embers', 16, 0],
    ['flames', 10, 0],
  ],
  dispensed: [['dust', 8, 0.3]],
  kicked: [
    ['dust', 5, 0],
    ['pow', 10, 0],
  ],
  blocked: [['sparks', 22, -0.1]],
  shoved: [
    ['pow', 22, -0.3],
    ['dust', 8, 0.8],
  ],
  delivered: [
    ['charge', 50, 0],
    ['glint', 26, 0],
  ],
  returned: [
    ['dust', 10, 0],
    ['glint', 16, 0],
  ],
  'magnet-on': [['charge', 14, 0]],
  'magnet-fitted': [
    ['charge', 60, 0],
    ['sparks', 30, 0],
  ],
};
/** Steam has to hide things, and fireworks are the reward. */
const UNTHINNED: readonly Kind[] = ['jet', 'fireworks'];
/** A gentler bump than this, in m/s, raises no dust. */
const DUSTY = 2.5;

/** The kinds that burst out brightly. */
const DAZZLING: readonly Kind[] = ['star', 'sparks', 'pow', 'charge'];

/** With reduced flashing they come up slowly, once they have scattered, and never fully. */
function dimmed(age: number): number {
  return 0.45 * Math.min(1, age / 0.6);
}

/** Feeds the pool from emitters and events, and draws it. */
export class Particles {
  readonly pool = new ParticlePool();

  /** `share` thins out what emitters give off. */
  constructor(private readonly share: number) {}

  tick(world: World, dt: number): void {
    const { pool } = this;
    const { emitter, position, rotation, size } = world.columns;
    pool.step(dt);
    feedFromFlight(pool, world);
    for (const id of world.having('emitter')) {
      for (let i = 0; i < emitter.due[id]; i++) {
        if (pool.random.next() > this.share && !UNTHINNED.includes(emitter.effect[id])) continue;
        const turn = getQuaternion(rotation, id);
        const [x, z] = [size.x[id], size.z[id]].map((side) => side * pool.random.between(-0.5, 0.5));
        // Fire starts at the bottom of its volume.
        const y = size.y[id] * pool.random.between(-0.5, emitter.effect[id] === 'flames' ? -0.3 : 0.5);
        pool.emit(emitter.effect[id], add(getVector(position, id), rotate(turn, vector(x, y, z))), 1, rotate(turn, UP));
      }
    }
    for (const event of world.events) {
      if (!('point' in event) || (event.type === 'impact' && event.speed < DUSTY)) continue;
      for (const [kind, count, drop] of ANSWERS[event.type] ?? [])
        pool.emit(kind, addScaled(fromTriple(event.point), UP, -drop), count);
      if (event.type === 'collected') this.celebrate(world, fromTriple(event.point), event.streak);
    }
  }

  /** `sinceTick` is the frame's time less the latest tick's, in seconds. */
  draw({ viewpoint, calm, steady }: Frame, pass: RenderPass, transparent: TransparentBatch, sinceTick: number): void {
    const { pool } = this;
    const glints = new Glints(transparent, viewpoint);
    for (let i = 0; i < pool.alive; i++) {
      const particle = pool.particles[i];
      const { velocity, position } = particle;
      const { radius, cover, streak = 0 } = RECIPES[particle.kind];
      if (!pass.sees(position, Math.max(...radius))) continue;
      const { r, g, b, strength } = colorOf(particle);
      const size = lerp(radius[0], radius[1], particle.age / particle.life);
      const shown = steady && DAZZLING.includes(particle.kind) ? strength * dimmed(particle.age) : strength;
      const smear = scale(velocity, calm ? 0 : streak);
      glints.add(addScaled(position, velocity, sinceTick), size, smear, [r, g, b], shown, cover);
    }
  }

  /** Thrown on ahead of the player, who would otherwise fly past before it showed. A streak throws more. */
  private celebrate(world: World, point: Vector, streak: number): void {
    const id = world.having('player').at(0);
    if (id === undefined) return;
    const { player, velocity } = world.columns;
    const carried = vector(velocity.x[id], 3.5, velocity.z[id]);
    const way = addScaled(carried, direction(player.yaw[id]), 7);
    this.pool.emit('confetti', point, 20 + Math.round((6 + 5 * Math.min(streak, 8)) * this.share), way);
    this.pool.emit('suds', point, Math.round(16 * this.share), way);
  }
}
