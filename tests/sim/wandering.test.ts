import { boxOf, solidOf } from '../../src/components/core/solid';
import { Random } from '../../src/math/random';
import { distance, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { sharesPoint } from '../support/brute-force';
import { start } from '../support/start';
import { block, FLOOR, FORWARD, gunner } from '../support/trial';

const PEN = [-6, 6].flatMap((side) => [block([side, 20, 0], [0.001, 40, 13]), block([0, 20, side], [13, 40, 0.001])]);
const ROOF = block([0, 12, 0], [13, 0.001, 13]);
const SEEDS = Array.from({ length: 3 }, (_, i) => i + 1);

function clutter(random: Random): Placement[] {
  const triple = (low: number, high: number): Triple => [
    random.between(low, high),
    random.between(low, high),
    random.between(low, high),
  ];
  return Array.from({ length: 40 }, (_, i): Placement => {
    const position: Triple = [random.between(-6, 6), random.between(-0.5, 2.5), random.between(-6, 6)];
    const size = triple(0.01, 2);
    const [yaw, pitch, roll] = triple(0, 360);
    if (i < 3)
      return { prefab: 'lift', position, size, yaw, lift: { travel: triple(-4, 4), period: random.between(1, 5) } };
    return [
      block(position, size),
      block(position, size, { yaw }),
      block(position, size, { yaw, pitch, roll }),
      { prefab: 'pipe', position, size: [size[0] / 2, 4, size[0] / 2] as const, pipe: { axis: triple(-1, 1) } },
    ][i % 4];
  });
}

test.each(SEEDS)(
  'a random walk through clutter never ends a tick inside anything, or out of its pen (seed %d)',
  (seed) => {
    const random = new Random(seed);
    const speed = [4.2, 30, 1000][seed % 3];
    const trial = start([FLOOR, ROOF, ...PEN, ...clutter(random), gunner([0, 10, 0], { character: { speed } })]);
    const { world } = trial;
    const [player] = world.having('character');
    const others = world.having('collider').filter((id) => id !== player);
    let [walked, from] = [0, trial.position()];
    trial.meddle(random, 600, () => {
      const box = boxOf(world.columns, player);
      const inside = others.filter((id) => sharesPoint(box, solidOf(world.columns, id), -1e-4));
      const isOut = Math.max(Math.abs(box.centre.x), Math.abs(box.centre.z)) > 5.7 || box.centre.y < 0.8999;
      if (isOut || inside.length > 0)
        throw new Error(`Tick ${world.tick}: at ${JSON.stringify(box.centre)}, in ${inside.join()}`);
      if (world.tick % 20 === 0) [walked, from] = [walked + distance(from, box.centre), box.centre];
    });
    expect(walked).toBeGreaterThan(5);
  },
);

test('100,000 far-away blocks add nothing to what a tick looks at', () => {
  const looks = (count: number): number => {
    const trial = start([
      FLOOR,
      ...clutter(new Random(1)),
      { prefab: 'camera', position: [0, 5, -5] },
      gunner([0, 5, 0]),
    ]);
    const { entities, columns } = trial.world;
    // Bare colliders, with no body in Havok, are much quicker to make.
    for (let i = 0; i < count; i++) {
      const id = entities.create();
      entities.attach(id, 'position', [100 + (i % 300), 0, Math.floor(i / 300)]);
      for (const name of ['rotation', 'size', 'collider']) entities.attach(id, name);
    }
    trial.idle(1);
    let reads = 0;
    columns.position.x = new Proxy(columns.position.x, {
      get: (target, id): unknown => (reads++, Reflect.get(target, id)),
      set: (target, id, value) => Reflect.set(target, id, value),
    });
    trial.play({ ticks: 60, move: FORWARD });
    return reads;
  };
  expect(looks(100_000)).toBe(looks(0));
});
