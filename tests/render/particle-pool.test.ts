import { vector, ZERO } from '../../src/math/vector';
import { colorOf, MOST_PARTICLES, ParticlePool, type Particle } from '../../src/render/effects/particle-pool';
import { RECIPES } from '../../src/render/effects/recipes';

const DT = 1 / 60;

function living(pool: ParticlePool): Particle[] {
  return pool.particles.slice(0, pool.alive);
}

function hueOf(particle: Particle): string {
  const { r, g, b } = colorOf(particle);
  return ['red', 'green', 'blue'][[r, g, b].indexOf(Math.max(r, g, b))];
}

test('a rocket climbs and bursts into stars that fall, turning red, green, then blue', () => {
  const pool = new ParticlePool();
  pool.emit(RECIPES.fireworks, ZERO);
  for (let tick = 0; tick < 300 && pool.bursts.length === 0; tick++) pool.step(DT);
  expect(pool.bursts[0].y).toBeGreaterThan(5);
  const stars = living(pool).filter(({ recipe }) => recipe === RECIPES.fireworks.burst.recipe);
  expect(new Set(stars.map(({ velocity }) => velocity.x)).size).toBeGreaterThan(50);

  const hues = stars.map(() => new Set<string>());
  for (let tick = 0; tick < 110; tick++) {
    pool.step(DT);
    stars.forEach((star, i) => hues[i].add(hueOf(star)));
  }
  expect(new Set(hues.map((seen) => [...seen].join()))).toEqual(new Set(['red,green,blue']));
  expect(Math.max(...stars.map(({ velocity }) => velocity.y))).toBeLessThan(-1);
  for (let tick = 0; tick < 60; tick++) pool.step(DT);
  expect(pool.alive).toBe(0);
});

test('the dead are reused, with nothing of their last life', () => {
  const pool = new ParticlePool();
  const first = new Set<Particle>();
  // Enough to fill what it keeps for rewinding.
  for (let round = 0; round < 3; round++) {
    pool.emit(RECIPES.sparks, ZERO, MOST_PARTICLES);
    for (const particle of living(pool)) first.add(particle);
    pool.step(10);
  }
  pool.emit(RECIPES.motes, vector(1, 2, 3), 50);
  expect(living(pool).filter((particle) => first.delete(particle))).toHaveLength(50);
  for (const particle of living(pool))
    expect(particle).toMatchObject({ recipe: RECIPES.motes, age: 0, position: vector(1, 2, 3) });
});

test('a rewind takes every particle back to where it was, the dead included, and none that was yet to come', () => {
  const pool = new ParticlePool();
  const picture = () =>
    living(pool)
      .sort((a, b) => a.life - b.life)
      .map(({ position: { x, y, z }, age }) => [x, y, z, age]);
  const past = Array.from({ length: 240 }, (_, tick) => {
    const before = picture();
    pool.step(DT);
    if (tick % 20 === 0) for (const recipe of [RECIPES.sparks, RECIPES.flames]) pool.emit(recipe, ZERO, 3);
    return before;
  });
  let tick = past.length;
  for (const ticks of [1, 1, 7, 30, 100, 101]) {
    pool.rewind(ticks * DT);
    tick -= ticks;
    expect(picture()).toEqual(past[tick].map((values) => values.map((value) => expect.closeTo(value, 3))));
  }
});

test('each particle moves once a step while others die and are born', () => {
  const pool = new ParticlePool();
  pool.emit(RECIPES.fireworks, ZERO, 3);
  pool.emit(RECIPES.motes, ZERO, 20);
  pool.emit(RECIPES.sparks, ZERO, 20);
  for (let tick = 0; tick < 120; tick++) pool.step(DT);
  const motes = living(pool).filter(({ recipe }) => recipe === RECIPES.motes);
  expect(motes.map(({ age }) => age)).toEqual(Array(20).fill(expect.closeTo(2)));
});

test('a full pool emits no more', () => {
  const pool = new ParticlePool();
  pool.emit(RECIPES.motes, ZERO, MOST_PARTICLES + 10);
  expect([pool.alive, pool.particles.length]).toEqual([MOST_PARTICLES, MOST_PARTICLES]);
});
