import fc from 'fast-check';
import { boxOf } from '../../src/components/core/solid';
import type { Level } from '../../src/document/level';
import { Random } from '../../src/math/random';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import { real } from '../support/properties';
import { start } from '../support/start';
import { StrayRules } from '../support/stray-rules';
import { block, crate, gunner, field, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const PREFABS: Level['prefabs'] = {
  mouse: { extends: 'stray', size: [0.4, 0.3, 0.4], stray: { slowest: 3, fastest: 8 } },
  snake: { extends: 'stray', size: [0.3, 0.5, 2] },
};

/** A turned field with three sizes of stray, some turned scenery and a crate, and a player. */
function paddock(seed: number, yaw: number): Level {
  const random = new Random(seed);
  const scenery = (['box', 'box', 'box', 'cylinder'] as const).map((shape, i): Placement => {
    const [x, z] = [i & 1 ? 3.5 : -3.5, i & 2 ? 3.5 : -3.5].map((at) => at + random.between(-1, 1));
    const size = [random.between(0.1, 2), 2, random.between(0.1, 3)] as const;
    return block([x, 1, z], size, { yaw: random.between(0, 180), collider: { shape } });
  });
  const fields = ['snake', 'stray', 'mouse'].map((prefab) =>
    field(18, { prefab, initial: 6, limit: 12, period: 0.7 }, { yaw }),
  );
  return levelOf([FLOOR, ...scenery, crate(1000, [0, 0.5, 3.5]), ...fields, gunner()], { prefabs: PREFABS });
}

function rulesOf({ world }: Trial): StrayRules {
  return new StrayRules(world, boxOf(world.columns, world.having('spawner')[0]));
}

test('the rules hold on every tick, among scenery, mixed sizes and caught strays', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), fc.noShrink(fc.oneof(fc.constant(0), real(0, 90))), (seed, yaw) => {
      const trial = start(paddock(seed, yaw), seed);
      const rules = rulesOf(trial);
      for (let leg = 0; leg < 4; leg++) trial.play({ ticks: 45, yaw: leg * 90, move: FORWARD }, () => rules.check());
      trial.idle(900, () => rules.check());
      expect(trial.world.having('stray')).toHaveLength(36);
      expect(trial.ticksOf('collected').length).toBeGreaterThan(0);
      expect(rules.reversals).toBeGreaterThan(5 * rules.veers);
      expect(rules.longestStay).toBeLessThan(300);
    }),
    { numRuns: 4 },
  );
});

test.each([1, 2])('and in a field that is kept as full as it will go (seed %i)', (seed) => {
  const trial = start([FLOOR, field(9, { initial: 1000, limit: 1000 })], seed);
  const rules = rulesOf(trial);
  trial.idle(900, () => rules.check());
  expect(trial.world.having('stray').length).toBeGreaterThan(25);
});

test('a save continues exactly, in a world that has a past of its own', () => {
  const level = paddock(5, 30);
  const strays = { ...level, entities: level.entities.filter(({ prefab }) => prefab !== 'crate') };
  const first = start(strays).play({ ticks: 100, move: FORWARD });
  const second = start(strays, 9).idle(30);
  second.game.load(JSON.parse(JSON.stringify(first.game.save())));
  for (const trial of [first, second]) trial.play({ ticks: 300, yaw: 170, move: FORWARD });
  expect(hashWorld(second.world)).toBe(hashWorld(first.world));
});
