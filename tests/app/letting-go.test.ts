import { Scorer } from '../../src/app/campaign/scorer';
import { Session } from '../../src/app/session';
import { StrayWatch } from '../../src/app/stray-watch';
import { ZERO } from '../../src/math/vector';
import { tickCues } from '../audio/heard';
import { collectGarbage } from '../soak/usage';
import { sharedHavok } from '../support/havok';
import { openTab } from '../support/storage';
import { levelOf } from '../support/trial';

const FIELD = levelOf([
  { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
  { prefab: 'stray', position: [5, 0.5, 5] },
  { prefab: 'drone', name: 'player', position: [0, 2, 0] },
]);
const VIEW = { viewpoint: { position: ZERO, yaw: 0, pitch: 0 }, lens: { fov: 60, aspect: 1, near: 0.1, far: 100 } };

test('what outlives a chapter lets go of its world, without waiting for a tick of the next', async () => {
  const havok = await sharedHavok();
  const [scorer, strays] = [new Scorer(await openTab()), new StrayWatch()];
  const play = (): WeakRef<object> => {
    const session = new Session(havok, FIELD, 1, () => undefined);
    const { game, poses } = session;
    session.step(game.idle());
    void scorer.follow(session);
    expect(strays.read({ world: game.world, poses, ...VIEW }, true).strays).toEqual({ loose: 1, caught: 0 });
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
