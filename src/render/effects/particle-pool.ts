import { Random } from '../../math/random';
import { lerp } from '../../math/scalar';
import { addScaled, normalize, scale, UP, vector, type Vector } from '../../math/vector';
import type { ParticleRecipe } from './recipes';

export const MOST_PARTICLES = 4096;

export interface Particle {
  recipe: ParticleRecipe;
  readonly position: Vector;
  readonly velocity: Vector;
  age: number;
  life: number;
}

/** Particles, which are only ever drawn. The living come first in the list, and the dead after them are reused. */
export class ParticlePool {
  readonly particles: Particle[] = [];
  alive = 0;
  /** Where something burst during the latest step. */
  bursts: Vector[] = [];
  readonly random = new Random(1);

  /** With the pool full, nothing is emitted. */
  emit(recipe: ParticleRecipe, position: Vector, count = 1, axis: Vector = UP): void {
    const { random } = this;
    const { life, launch, scatter } = recipe;
    for (let i = 0; i < count && this.alive < MOST_PARTICLES; i++) {
      const particle = (this.particles[this.alive++] ??= {
        recipe,
        position: vector(),
        velocity: vector(),
        age: 0,
        life: 0,
      });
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
      this.particles[this.alive] = particle;
    }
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
