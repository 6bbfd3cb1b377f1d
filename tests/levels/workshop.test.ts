import { distance, fromTriple } from '../../src/math/vector';
import type { Report } from '../../src/sim/report';
import workshop from '../../src/levels/workshop';
import { Soak } from '../soak/soak';
import { geometriesOf } from '../soak/stock-models';
import { call } from '../support/command';
import { sharedHavok } from '../support/havok';
import { checkLevel, STOCK_PREFABS, warningsOf } from '../support/stock';

const { entities } = workshop;
/** Metres from a label to the middle of its example: 6, but for the large ones. The city is seen across the fields. */
const REACH: Partial<Record<string, number>> = { room: 7, terrain: 12, city: 300 };

test.each([...STOCK_PREFABS.keys()])('the workshop has a labelled %s', (name) => {
  const examples = entities.filter(({ prefab, dock }) => prefab === name || dock?.prefab === name);
  const labels = entities.filter(({ sign }) => sign?.text === name);
  const gaps = examples.flatMap((example) =>
    labels
      .filter((label) => label !== example)
      .map((label) => distance(fromTriple(label.position), fromTriple(example.position))),
  );
  expect(Math.min(...gaps)).toBeLessThan(REACH[name] ?? 6);
});

test('it is a valid level, with nothing to warn of', () => {
  expect(warningsOf(checkLevel(JSON.parse(JSON.stringify(workshop)), 'workshop'), 'workshop')).toEqual([]);
});

test('the command finds its model, and its route tries every machine and wins', async () => {
  const { out, errors } = await call('run', 'workshop', '--route', '--json');
  expect(errors).toEqual([]);
  const { outcome, events } = JSON.parse(out[0]) as Report;
  const flags = events.flatMap((event) => (event.type === 'flag' ? event.flag : []));
  expect(flags.filter((flag) => flag.startsWith('machine:'))).toEqual(
    ['cube', 'magnet-cube', 'gunner', 'walker', 'drone', 'ship'].map((machine) => `machine:${machine}`),
  );
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['broken', 'latched', 'dispensed', 'burned']));
  expect(outcome).toBe('won');
});

test('it can be soaked, though it has models', async () => {
  const options = { seed: 1, seconds: 1, trials: 0, geometries: await geometriesOf(workshop) };
  expect(new Soak(await sharedHavok(), workshop, options).run().faults).toEqual([]);
});
