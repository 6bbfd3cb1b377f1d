import { Random } from '../../src/math/random';
import { hashWorld } from '../../src/world/hash';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { actionBits, ACTIONS, loadBuiltIn, STORY } from '../support/stock';
import { FLOOR, gunner } from '../support/trial';
import { Soak, type SoakOptions } from './soak';
import { subjectsNamed } from './subjects';

// `npm run soak` is the long run.

/** The slow checks are each made in one chapter, from a checkpoint where they are cheap. */
const SAMPLES: Record<string, Partial<SoakOptions>> = {
  yard: { from: 9, trials: 1 },
  roundup: { from: 9, measures: true },
};

test.each(STORY.map(({ id }) => id))('a random player finds no fault in %s', async (id) => {
  const options = { seed: 1, seconds: 6, spell: 3, trials: 0, ...SAMPLES[id] };
  const { faults, counts, reached } = new Soak(await sharedHavok(), (await loadBuiltIn(id))!, options).run();
  expect(faults).toEqual([]);
  expect(counts.restarts).toBeGreaterThan(0);
  expect([...reached.values()].flat()).toHaveLength(options.trials);
});

test.each([
  ['self-service', 'echoes'],
  ['first-roll', 'restarts'],
] as const)('nor in %s, with some %s', async (id, count) => {
  const { level, ...parts } = await subjectsNamed([id])[0].open();
  const options = { seed: 1, seconds: 4, spell: 0.4, trials: 0, ...parts };
  const { faults, counts } = new Soak(await sharedHavok(), level, options).run();
  expect([faults, counts[count] > 0]).toEqual([[], true]);
});

test('the meddler uses every action but restart, and its seed alone decides its play', () => {
  const play = (seed: number): [string, number] => {
    const trial = start([FLOOR, gunner()]);
    let used = 0;
    // Long enough that this does not rest on the seed, whose draws shift with the list of actions.
    trial.meddle(new Random(seed), 12_000, () => (used |= trial.world.input.held));
    return [hashWorld(trial.world), used];
  };
  const [hash, used] = play(1);
  expect(ACTIONS.filter((action) => !(used & actionBits([action])))).toEqual(['restart', 'rewind', 'echo', 'dismiss']);
  expect([play(1)[0] === hash, play(2)[0] === hash]).toEqual([true, false]);
});
