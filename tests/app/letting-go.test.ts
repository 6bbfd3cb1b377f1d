import { Scorer } from '../../src/app/campaign/scorer';
import { HudFeed } from '../../src/app/hud/feed';
import { Session } from '../../src/app/session/session';
import { hud } from '../../src/views/strays/hud';
import { tickCues } from '../audio/heard';
import { collectGarbage } from '../soak/usage';
import { sharedHavok } from '../support/havok';
import { hudOf } from '../support/hud';
import { GAME } from '../support/stock';
import { openTab } from '../support/storage';
import { levelOf } from '../support/trial';

const FIELD = levelOf([
  { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
  { prefab: 'stray', position: [5, 0.5, 5] },
  { prefab: 'cube', name: 'player', position: [0, 2, 0] },
]);

test('what outlives a chapter lets go of its world, without waiting for a tick of the next', async () => {
  const havok = await sharedHavok();
  const [scorer, feed] = [new Scorer(GAME, await openTab(), jest.fn()), new HudFeed([hud])];
  const play = (): WeakRef<object> => {
    const session = new Session({ havok, level: FIELD, rules: GAME.rules, views: [] });
    const { game } = session;
    session.step(game.idle());
    void scorer.follow(session);
    feed.tick(game);
    expect(hudOf(game, feed).values).toEqual([{ loose: 1, caught: 0 }]);
    tickCues(game.world);
    game.dispose();
    return new WeakRef(game.world);
  };
  const left = play();
  // A weak reference holds its target until the task that made it is over.
  await new Promise((resolve) => setTimeout(resolve));
  collectGarbage();
  expect(left.deref() === undefined).toBe(true);
  // They are still in use, as they are on the page.
  play();
});
