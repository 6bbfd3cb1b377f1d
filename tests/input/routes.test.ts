import { loadBuiltIn, STORY } from '../support/stock';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { startSession } from '../support/session';
import { DEVICES } from './hands';

/** After changing the controls, run this file with ALL_ROUTES=1. It then plays every chapter to its end. */
const ALL = Boolean(process.env.ALL_ROUTES);
const SAMPLE = STORY.find(({ id }) => id === 'roundup') ?? STORY[0];
const LEVELS = (ALL ? STORY : [SAMPLE]).map(({ id }) => id);

describe.each(DEVICES)("with the autopilot's intents turned into movements, %s", (_, Device) => {
  test.each(LEVELS)(
    ALL ? 'wins %s' : 'clears the first leg of %s',
    async (id) => {
      const level = (await loadBuiltIn(id))!;
      const hands = new Device(startSession(level));
      const { game } = hands.session;
      const autopilot = new Autopilot(level.route!);
      hands.act(autopilot.next(game)!);
      const first = game.checkpoint;
      const isDone = (): boolean => (ALL ? game.world.outcome === 'won' : game.checkpoint !== first);
      for (let intent; !isDone() && (intent = autopilot.next(game));) hands.act(intent);
      expect([autopilot.failure, isDone(), game.world.tick > 200]).toEqual([undefined, true, true]);
    },
    600_000,
  );
});
