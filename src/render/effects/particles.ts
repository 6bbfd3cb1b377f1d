import { getQuaternion, getTriple, getVector } from '../../ecs/field';
import { mergeTables } from '../../ecs/tables';
import { reactTo } from '../../formats/view-error';
import { rotate } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { add, addScaled, fromTriple, scale, UP, vector } from '../../math/vector';
import { TICK_SECONDS } from '../../sim/game';
import { pointOf, type GameEvent, type Located } from '../../world/events';
import type { World } from '../../world/world';
import { sinceTickOf, type Frame } from '../frame';
import type { Layer } from '../layer';
import type { RenderPass } from '../pass';
import type { DrawingView, EventParticles } from '../view';
import { recipeOf, type Burst, type ParticleEffect } from './descriptions';
import { Glints } from './glints';
import { colorOf, ParticlePool, skip } from './particle-pool';
import { RECIPES, type ParticleRecipe } from './recipes';

/** A gentler bump than this, in m/s, raises no dust. */
const DUSTY = 2.5;
const BURST_COUNT = 20;

/** Emits at an event's point: each recipe, how many, and optionally how many metres below. */
export function burst(
  ...parts: readonly (readonly [ParticleRecipe, number, number?])[]
): (event: Pick<Located, 'point'>, pool: ParticlePool) => void {
  return ({ point }, pool) => {
    for (const [recipe, count, drop = 0] of parts) pool.emit(recipe, addScaled(fromTriple(point), UP, -drop), count);
  };
}

const CORE_PARTICLES: DrawingView['particles'] = {
  impact: (event, pool) => pool.emit(RECIPES.dust, fromTriple(event.point), event.speed < DUSTY ? 0 : 5),
  burned: burst([RECIPES.embers, 16], [RECIPES.flames, 10]),
};

/** With reduced flashing, bright particles come up slowly, once they have scattered, and never fully. */
function dimmed(age: number): number {
  return 0.45 * Math.min(1, age / 0.6);
}

/** Feeds the pool from emitters and events, and draws it. */
export class Particles implements Layer {
  readonly pool = new ParticlePool();
  private readonly effects: ReadonlyMap<string, ParticleRecipe>;
  private readonly byEvent: ReadonlyMap<string, EventParticles<GameEvent>>;

  /** `share` thins out what emitters give off. */
  constructor(
    private readonly views: readonly DrawingView[],
    private readonly share: number,
  ) {
    const effects = mergeTables<ParticleEffect | ParticleRecipe>([RECIPES, ...views.map((view) => view.effects)]);
    this.effects = new Map([...effects].map(([name, effect]) => [name, recipeOf(effect)]));
    const tables = [CORE_PARTICLES, ...views.map(({ particles }) => particles)];
    const rules = mergeTables(tables as Record<string, string | Burst | EventParticles<GameEvent>>[]);
    this.byEvent = new Map(
      [...rules].map(([type, rule]) => [type, typeof rule === 'function' ? rule : this.burstOf(rule)]),
    );
  }

  tick(world: World, dt: number): void {
    const { pool, share } = this;
    pool.step(dt);
    for (const view of this.views) view.tickParticles?.(pool, world);
    for (const id of world.having('emitter')) this.emitFrom(world, id, world.columns.emitter.due[id]);
    for (const event of world.events) reactTo(event, () => this.byEvent.get(event.type)?.(event, pool, world, share));
  }

  /** Past what the pool remembers, each emitter gives off particles that are about to die, which then run back into it. */
  rewind(world: World, seconds: number): void {
    const { pool } = this;
    pool.rewind(seconds);
    for (const id of pool.remembers ? [] : world.having('emitter')) {
      const [first, span] = [pool.alive, Math.min(seconds, this.recipeOf(world, id).life[0])];
      this.emitFrom(world, id, world.columns.emitter.due[id] * Math.round(span / TICK_SECONDS));
      for (const particle of pool.particles.slice(first, pool.alive))
        skip(particle, particle.life - span * pool.random.between(0.01, 1));
    }
  }

  forget(): void {
    this.pool.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { pool } = this;
    const { viewpoint, calm, steady } = frame;
    const sinceTick = sinceTickOf(frame);
    const glints = new Glints(pass.transparent, viewpoint);
    for (let i = 0; i < pool.alive; i++) {
      const particle = pool.particles[i];
      const { velocity, position } = particle;
      const { radius, cover, flashes, streak = 0 } = particle.recipe;
      if (!pass.sees(position, Math.max(...radius))) continue;
      const { r, g, b, strength } = colorOf(particle);
      const size = lerp(radius[0], radius[1], particle.age / particle.life);
      const shown = steady && flashes ? strength * dimmed(particle.age) : strength;
      const smear = scale(velocity, calm ? 0 : streak);
      glints.add(addScaled(position, velocity, sinceTick), size, smear, [r, g, b], shown, cover);
    }
  }

  private recipeOf(world: World, id: number): ParticleRecipe {
    return this.effects.get(world.columns.emitter.effect[id]) ?? RECIPES.embers;
  }

  private emitFrom(world: World, id: number, count: number): void {
    const { pool, share } = this;
    const { position, rotation, size } = world.columns;
    const recipe = this.recipeOf(world, id);
    for (let i = 0; i < count; i++) {
      if (pool.random.next() > share && !recipe.essential) continue;
      const turn = getQuaternion(rotation, id);
      const [x, z] = [size.x[id], size.z[id]].map((side) => side * pool.random.between(-0.5, 0.5));
      const y = size.y[id] * pool.random.between(-0.5, recipe.fromBottom ? -0.3 : 0.5);
      pool.emit(recipe, add(getVector(position, id), rotate(turn, vector(x, y, z))), 1, rotate(turn, UP));
    }
  }

  /** It bursts at the event's point, or else at the player. */
  private burstOf(given: string | Burst): EventParticles<GameEvent> {
    const rule: Burst = typeof given === 'string' ? { effect: given } : given;
    const recipe = 'effect' in rule ? (this.effects.get(rule.effect) ?? RECIPES.embers) : recipeOf(rule);
    return (event, pool, { localPlayer, columns }) => {
      const point =
        pointOf(event) ?? (localPlayer === undefined ? undefined : getTriple(columns.position, localPlayer));
      if (point) pool.emit(recipe, fromTriple(point), rule.count ?? BURST_COUNT);
    };
  }
}
