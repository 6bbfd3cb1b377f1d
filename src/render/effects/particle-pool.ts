import { Random } from '../../math/random';
import { clamp, lerp } from '../../math/scalar';
import { addScaled, normalize, scale, UP, vector, type Vector } from '../../math/vector';
import { TICK_SECONDS } from '../../sim/game';
import type { ParticleRecipe } from './recipes';

export const MOST_PARTICLES = 4096;
/** The dead that are kept for a rewind to bring back. */
const MOST_DEAD = 8192;
/** Seconds that cover the rounding of a sum of steps. */
const SLACK = 1e-6;

export interface Particle {
  recipe: ParticleRecipe;
  readonly position: Vector;
  readonly velocity: Vector;
  age: number;
  life: number;
  /** By its pool's clock. */
  died: number;
}

function blank(recipe: ParticleRecipe): Particle {
  return { recipe, position: vector(), velocity: vector(), age: 0, life: 0, died: 0 };
}

/** Moves a particle by many steps at once, in either direction, to where `step` would have it. */
export function skip(particle: Particle, seconds: number): void {
  const { position, velocity, recipe } = particle;
  const steps = seconds / TICK_SECONDS;
  // Each step is v = kept × v - gravity × dt, so the velocities form a geometric series. Its limits are avoided.
  const kept = clamp(1 - recipe.drag * TICK_SECONDS, 0.5, 1 - 1e-6);
  const left = kept ** steps;
  const carried = (TICK_SECONDS * kept * (1 - left)) / (1 - kept);
  const terminal = (-recipe.gravity * TICK_SECONDS) / (1 - kept);
  position.x += velocity.x * carried;
  position.y += (velocity.y - terminal) * carried + terminal * seconds;
  position.z += velocity.z * carried;
  velocity.x *= left;
  velocity.y = terminal + (velocity.y - terminal) * left;
  velocity.z *= left;
  particle.age = Math.max(0, particle.age + seconds);
}

/** Particles, which are only ever drawn. The living come first in the list, and those after them are reused. */
export class ParticlePool {
  readonly particles: Particle[] = [];
  alive = 0;
  /** Where something burst during the latest step. */
  bursts: Vector[] = [];
  readonly random = new Random(1);
  private clock = 0;
  /** A ring, in order of death. The latest is just before `nextDead`. */
  private readonly dead: Particle[] = [];
  private nextDead = 0;
  private deadCount = 0;
  /** The earliest time from which every death is in the ring. */
  private knownFrom = 0;

  /** False once a rewind has gone past the deaths that it kept. */
  get remembers(): boolean {
    return this.clock >= this.knownFrom;
  }

  /** With the pool full, nothing is emitted. */
  emit(recipe: ParticleRecipe, position: Vector, count = 1, axis: Vector = UP): void {
    const { random } = this;
    const { life, launch, scatter } = recipe;
    for (let i = 0; i < count && this.alive < MOST_PARTICLES; i++) {
      const particle = (this.particles[this.alive++] ??= blank(recipe));
      const anywhere = normalize(vector(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)));
      Object.assign(particle, { recipe, age: 0, life: random.between(...life) });
      Object.assign(particle.position, position);
      Object.assign(
        particle.velocity,
        addScaled(scale(axis, random.between(...launch)), anywhere, scatter * random.between(0.6, 1)),
      );
    }
  }

  step(dt: number): void {
    this.bursts = [];
    this.knownFrom = Math.min(this.knownFrom, this.clock);
    this.clock += dt;
    // Backward, so that a dead particle can swap with one that has already moved.
    for (let i = this.alive - 1; i >= 0; i--) {
      const particle = this.particles[i];
      const { position, velocity } = particle;
      const { gravity, drag, burst, trail } = particle.recipe;
      const kept = Math.max(0, 1 - drag * dt);
      velocity.x *= kept;
      velocity.y = velocity.y * kept - gravity * dt;
      velocity.z *= kept;
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
      position.z += velocity.z * dt;
      particle.age += dt;
      if (trail) this.emit(trail, position);
      if (particle.age < particle.life) continue;
      if (burst) {
        this.emit(burst.recipe, position, burst.count);
        this.bursts.push({ ...position });
      }
      this.particles[i] = this.particles[--this.alive];
      this.particles[this.alive] = this.bury(particle);
    }
  }

  /** Takes the living back along their paths, removes those not yet born, and brings back those that have died since. */
  rewind(seconds: number): void {
    const { particles, dead } = this;
    this.bursts = [];
    this.clock -= seconds;
    for (let i = this.alive - 1; i >= 0; i--) {
      const particle = particles[i];
      if (particle.age + SLACK >= seconds) skip(particle, -seconds);
      else [particles[i], particles[--this.alive]] = [particles[this.alive - 1], particle];
    }
    for (; this.deadCount > 0; this.deadCount--) {
      const last = (this.nextDead + MOST_DEAD - 1) % MOST_DEAD;
      const particle = dead[last];
      const since = particle.died - this.clock;
      if (since < SLACK) break;
      this.nextDead = last;
      if (since > particle.age + SLACK || this.alive === MOST_PARTICLES) continue;
      skip(particle, -since);
      // It died within its last step, so part of a step back it may still be too old.
      particle.age = Math.min(particle.age, particle.life - SLACK);
      dead[last] = particles.at(this.alive) ?? blank(particle.recipe);
      particles[this.alive++] = particle;
    }
  }

  clear(): void {
    this.alive = this.deadCount = 0;
    this.knownFrom = this.clock;
  }

  /** Returns a particle to reuse in its place. */
  private bury(particle: Particle): Particle {
    const spare = this.dead.at(this.nextDead) ?? blank(particle.recipe);
    if (this.deadCount === MOST_DEAD) this.knownFrom = spare.died;
    else this.deadCount++;
    particle.died = this.clock;
    this.dead[this.nextDead] = particle;
    this.nextDead = (this.nextDead + 1) % MOST_DEAD;
    return spare;
  }
}

/** A particle's colour and strength now. */
export function colorOf({ recipe, age, life }: Particle): { r: number; g: number; b: number; strength: number } {
  const { colors, strength, mottle = 0 } = recipe;
  const share = age / life;
  const along = share * (colors.length - 1);
  const [from, to] = [colors[Math.floor(along)], colors[Math.ceil(along)]];
  const t = along % 1;
  // The far digits of its lifetime are as good as a random number of its own.
  const shade = 1 - mottle * ((life * 997) % 1);
  return {
    r: lerp(from[0], to[0], t) * shade,
    g: lerp(from[1], to[1], t) * shade,
    b: lerp(from[2], to[2], t) * shade,
    strength: strength * Math.min(1, (1 - share) * 5, 0.3 + share * 12),
  };
}
