import fc from 'fast-check';
import { solidOf } from '../../src/components/solid';
import { Random } from '../../src/math/random';
import { rayDistance } from '../../src/math/solid';
import { vector, ZERO, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { Solids } from '../../src/world/solids';
import { heading, point, real } from '../support/properties';
import { start } from '../support/start';
import { FLOOR } from '../support/trial';

function clutter(): Placement[] {
  const random = new Random(1);
  const triple = (low: number, high: number): Triple => [
    random.between(low, high),
    random.between(low, high),
    random.between(low, high),
  ];
  return Array.from({ length: 60 }, (_, i) => {
    const [yaw, pitch, roll] = triple(-90, 90);
    const collider = { shape: i % 3 ? 'box' : 'cylinder' } as const;
    return {
      prefab: i % 4 ? 'block' : 'crate',
      position: triple(-6, 6),
      size: triple(0.1, 2.5),
      yaw,
      pitch,
      roll,
      collider,
    };
  });
}

test('a cast meets what trying every collider meets', () => {
  const { world } = start(clutter());
  const solids = new Solids(world);
  const blocks = (id: number): boolean => id % 5 > 0;
  fc.assert(
    fc.property(point, heading, real(0, 6), real(0, 0.6), (origin, along, far, margin) => {
      const reach = (id: number): number => rayDistance(solidOf(world.columns, id), origin, along, margin);
      const hit = solids.cast(origin, along, far, margin, blocks);
      expect(hit?.distance ?? far).toBe(Math.min(far, ...world.having('collider').filter(blocks).map(reach)));
      if (hit) expect(reach(hit.id)).toBe(hit.distance);
    }),
    { numRuns: 500 },
  );
});

test('it notices a fixed collider come and go', () => {
  const trial = start([{ ...FLOOR, position: [0, -9, 0] }]);
  const solids = new Solids(trial.world);
  const ahead = (): number | undefined => solids.cast(ZERO, vector(0, 0, 1), 10, 0, () => true)?.distance;
  expect(ahead()).toBeUndefined();
  const id = trial.world.spawn({ prefab: 'block', position: [0, 0, 5], size: [2, 2, 2] });
  expect(ahead()).toBeCloseTo(4);
  trial.world.destroy(id);
  trial.idle(1);
  expect(ahead()).toBeUndefined();
});
