import { loadBuiltIn } from '../../src/levels';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { fly } from '../../src/sim/pilot';
import { start } from '../support/start';
import { routeTicksOf } from '../support/story';

// The rest of these chapters' tests take longer, and `npm run test:long` runs them.
test.each(['works', 'yard', 'watchhouse'])('the route wins %s in the time that its medals derive from', async (id) => {
  const { game, world } = start((await loadBuiltIn(id)) ?? []);
  fly(game, new Autopilot(game.level.route ?? []), undefined, (intent) => game.step(intent));
  expect([world.outcome, world.tick]).toEqual(['won', routeTicksOf(id)]);
});
