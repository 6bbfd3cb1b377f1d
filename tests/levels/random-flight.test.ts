import { Random } from '../../src/math/random';
import { contacts, roam, ship } from '../support/flight';
import { start } from '../support/start';

/** FLIGHT_MINUTES=10 is the long run, over the whole city. FLIGHT_SEED picks another flight. */
const MINUTES = Number(process.env.FLIGHT_MINUTES ?? 0.2);
const SIDE = MINUTES < 1 ? 200 : 1400;

test('random flying never leaves the ship inside a building', () => {
  const trial = start([{ prefab: 'city', position: [0, 0, 0], size: [SIDE, 300, SIDE] }, ship([0, 6, 0])]);
  roam(trial, new Random(Number(process.env.FLIGHT_SEED ?? 1)), MINUTES * 3600);
  expect(contacts(trial).length).toBeGreaterThan(MINUTES * 100);
});
