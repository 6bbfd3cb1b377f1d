import { CHAPTERS, loadBuiltIn } from '../../src/levels';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { startSession } from '../support/session';
import { DEVICES } from './hands';

/** After changing the controls, run this file with ALL_ROUTES=1. */
const LEVELS = process.env.ALL_ROUTES ? CHAPTERS.filter(({ freePlay }) => !freePlay).map(({ id }) => id) : ['works'];

describe.each(DEVICES)("with the autopilot's intents turned into movements, %s", (_, Device) => {
  test.each(LEVELS)(
    'wins %s',
    async (id) => {
      const level = (await loadBuiltIn(id))!;
      const hands = new Device(startSession(level));
      const { game } = hands.session;
      const autopilot = new Autopilot(level.route!);
      for (let intent; (intent = autopilot.next(game));) hands.act(intent);
      expect([autopilot.failure, game.world.outcome]).toEqual([undefined, 'won']);
    },
    600_000,
  );
});
