import { targetPoseOf } from '../../../src/views/sparring/stances';
import { start } from '../../support/start';
import { FLOOR } from '../../support/trial';

const WALKER = { prefab: 'walker', name: 'player', position: [0, 0.9, 0] };

test('the glove is drawn back in the wind-up, and punches as far as the machine reaches', () => {
  const trial = start([FLOOR, WALKER, { prefab: 'sparring-machine', name: 'it', position: [0, 0.95, 4] }]);
  const [id] = trial.all('it');
  const { stance, reach } = trial.world.columns.sparring;
  const gloves: Record<string, number> = {};
  trial.idle(150, () => (gloves[stance[id]] = targetPoseOf(trial.world, id).z));
  expect(gloves['wind-up']).toBeLessThan(0);
  expect(reach[id] - gloves.punch).toBeCloseTo(0.25);
});
