import { getVector } from '../../src/ecs/field';
import { length } from '../../src/math/vector';
import type { Havok } from '../../src/physics/havok';
import type { Placement } from '../../src/world/prefab';
import { newGame } from '../../tests/support/stock';
import { check, median, time, type Findings } from './measure';

const [CHAINS, LINKS] = [20, 10];
/** Ticks. V8 takes about this long to compile a tick, and the chains swing for longer than both. */
const [WARM_UP, TIMED] = [900, 600];

/** Links on ball joints, held out level so that they swing. The first of each is hinged to the world. */
function chains(): Placement[] {
  return Array.from({ length: CHAINS * LINKS }, (_, i): Placement => {
    const [x, z] = [i % LINKS, 4 * Math.floor(i / LINKS)];
    const at = [x, 20, z] as const;
    return {
      prefab: 'crate',
      name: `link ${i}`,
      position: [x + 0.5, 20, z],
      size: [0.8, 0.2, 0.2],
      joint: x === 0 ? { type: 'hinge', axis: [0, 0, 1], at } : { type: 'ball', to: `link ${i - 1}`, at },
    };
  });
}

/** A whole tick with 200 jointed bodies, against the time that Havok's step takes inside that same tick. */
export function joints(havok: Havok): Findings {
  const game = newGame(havok, { format: 1, name: 'Benchmark', entities: chains() });
  const idle = game.idle();
  // Havok replaces each of its functions on the first call.
  game.step(idle);
  const calls = havok as unknown as { _HP_World_Step: (world: bigint, dt: number) => number };
  const step = calls._HP_World_Step;
  const steps: number[] = [];
  calls._HP_World_Step = (world, dt): number => {
    const began = performance.now();
    const result = step(world, dt);
    steps.push(performance.now() - began);
    return result;
  };
  const ticks = Array.from({ length: WARM_UP + TIMED }, () => time(() => game.step(idle)));
  calls._HP_World_Step = step;

  const { world } = game;
  const bodies = world.having('joint');
  const isAwake = (id: number): boolean => length(getVector(world.columns.velocity, id)) > 0;
  check(bodies.length === CHAINS * LINKS && bodies.every(isAwake), 'not all of the links were still swinging');
  const systems = new Map<string, number[]>();
  const probe = (name: string, run: () => void): void =>
    void systems.set(name, [...(systems.get(name) ?? []), time(run)]);
  for (let done = 0; done < TIMED / 4; done++) game.step(idle, probe);
  game.dispose();

  const costs = [...systems].map(([name, times]) => ({ name, took: median(times) })).sort((a, b) => b.took - a.took);
  const listed = costs.slice(0, 5).map(({ name, took }) => `${name} ${(took * 1000).toFixed(0)} µs`);
  const [ours, theirs] = [ticks, steps].map((times) => median(times.slice(WARM_UP)));
  return {
    results: [{ work: 'Tick, 200 jointed bodies', against: "Havok's own step", ours, theirs, target: { within: 1.2 } }],
    notes: [`The costliest systems: ${listed.join(', ')}.`],
  };
}
