import { readFileSync } from 'node:fs';
import { LISTING } from '../../src/game/listing';
import pictures from '../../src/game/trial-pictures';
import { sharedHavok } from '../support/havok';
import { proveTrial } from './proof';
import { listingOf, readSet, SETS } from './sources';

// `npm run trials` adds sloppy and random play.
describe.each(SETS)('%s', (set) => {
  test('has eight trials, each with an idea, two hints and a picture', async () => {
    const trials = await readSet(set);
    expect(trials).toHaveLength(8);
    for (const [id, { default: level, runs }] of trials) {
      expect(readFileSync(`src/levels/trials/${set}/${id}.ts`, 'utf8')).toMatch(/^\/\/ Idea: /);
      expect([id, level.hints?.length, id in pictures, 'wrong' in runs]).toEqual([id, 2, true, set !== 'rush']);
    }
  });

  test('is listed as it is: if not, run `npm run listing`', async () => {
    expect(Object.entries(LISTING[set])).toEqual(Object.entries(await listingOf(await sharedHavok(), set)));
  });
});

test('the proof finds each fault of a trial that has them all', async () => {
  const [[, { default: level }]] = await readSet(SETS[0]);
  const route = level.route[0].steps;
  const faults = (runs, changed = level) =>
    proveTrial(
      havok,
      { default: changed, runs: { fastest: route, extra: route, ...runs } },
      { sloppy: 1, minutes: 0.1 },
    ).join();
  const havok = await sharedHavok();
  expect(faults({ wrong: route, fastest: [] })).toMatch(
    /fastest does not win.*does not collect it.*the wrong plan wins/,
  );
  expect(faults({}, { ...level, route: [{ steps: [] }] })).toMatch(
    /route does not win.*sloppy play.*after random play/,
  );
  const isWon = { prefab: 'goal', position: [0, 0, 0], volume: { everywhere: true } };
  expect(faults({ wrong: [] }, { ...level, entities: [...level.entities, isWon] })).toContain('random play wins');
});
