import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import { start } from '../support/start';
import { loadBuiltIn, STORY } from '../support/stock';

const EVERY = Number(process.env.SAVE_EVERY ?? 1000);
/** Ticks of the Works at which taking the leg from its first step gets stuck. */
const MID_LEG = [600, 1200, 2200, 2800];

test.each(STORY.map(({ id }) => id))(
  'the route of %s goes on from a save to its next checkpoint',
  async (id) => {
    const level = (await loadBuiltIn(id))!;
    const { game, world } = start(level);
    const saves: string[] = [];
    playUntilOver(game, new Autopilot(level.route!), undefined, (intent) => {
      game.step(intent);
      if (world.tick % EVERY === 0 || (id === 'works' && MID_LEG.includes(world.tick)))
        saves.push(JSON.stringify(game.save()));
    });

    const stuck = saves.flatMap((save) => {
      game.load(JSON.parse(save));
      const [pilot, tick, from] = [new Autopilot(level.route!), world.tick, world.progress.checkpoint];
      for (let intent; world.progress.checkpoint === from && (intent = pilot.next(game));) game.step(intent);
      return world.progress.checkpoint > from || world.outcome === 'won' ? [] : [`${tick}: ${pilot.failure}`];
    });
    expect(saves.length).toBeGreaterThan(0);
    expect(stuck).toEqual([]);
  },
  300_000,
);
