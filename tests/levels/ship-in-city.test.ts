import { Random } from '../../src/math/random';
import { contacts, ship, staysOutside } from '../support/ship';
import { start } from '../support/start';

test('random flying never leaves the ship inside a building', () => {
  const trial = start([{ prefab: 'city', position: [0, 0, 0], size: [200, 300, 200] }, ship([0, 6, 0])]);
  trial.meddle(new Random(1), 720, staysOutside(trial));
  expect(contacts(trial).length).toBeGreaterThan(20);
});
