import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, FLOOR } from '../support/trial';

afterEach(() => jest.restoreAllMocks());

test('a body attached to something with no collider is refused in the same words on every tick', () => {
  const trial = start([FLOOR, crate(10, [0, 1, 0]), { prefab: 'decor', name: 'sign', position: [3, 1, 0] }]);
  const sign = trial.world.named('sign')!;
  trial.world.attach(sign, 'body');
  for (let tick = 0; tick < 2; tick++) expect(() => trial.idle(1)).toThrow(`Entity ${sign} has no collider.`);
});
