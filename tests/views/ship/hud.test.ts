import { HudFeed } from '../../../src/app/hud/feed';
import { hud as gatesHud } from '../../../src/views/gates/hud';
import { hud as shipHud } from '../../../src/views/ship/hud';
import { hudOf } from '../../support/hud';
import { flyUntil, RUNWAY } from '../../support/ship-runway';
import { idle, startSession } from '../../support/session';

test('the HUD counts gates but not other checkpoints, and points to the next when it is behind', () => {
  const session = startSession(RUNWAY);
  const { game } = session;
  const hud = () => hudOf(game, [shipHud, gatesHud], { pitch: 10 });
  expect([hud().values[2], hud().pointer]).toMatchObject([{ passed: 0, gates: 3 }, null]);
  flyUntil(session, () => game.world.progress.checkpoint === 2);
  expect([hud().values[2], hud().pointer]).toMatchObject([
    { passed: 2, gates: 3 },
    { label: 'Next gate', distance: 260 },
  ]);
});

test('a crash names the part for a while, and the hull stays dented', () => {
  const session = startSession(RUNWAY);
  const { game } = session;
  const ship = () => hudOf(game, [shipHud]).values[1] as { hull: number };
  expect(ship()).toMatchObject({ hull: 1, struck: '', speed: 0, assist: true });
  flyUntil(session, () => game.world.events.some(({ type }) => type === 'contact'));
  expect(ship()).toMatchObject({ struck: 'nose', shaken: true });
  idle(session, 120);
  expect(ship()).toMatchObject({ struck: '', shaken: false });
  expect(ship().hull).toBeLessThan(0.8);
});

test('a tow is shown for two seconds, or until a restart', () => {
  const session = startSession(RUNWAY);
  const { game } = session;
  const feed = new HudFeed([shipHud]);
  const shareAfter = (change: () => void, ticks = 1): unknown => {
    for (let tick = 0; tick < ticks; tick++) {
      change();
      feed.tick(game);
    }
    return hudOf(game, feed).values[0];
  };
  const tow = () => game.world.emit({ type: 'towed', target: 'player', point: [0, 10, 0] });
  const wait = () => idle(session, 1);
  expect([shareAfter(tow), shareAfter(wait, 60), shareAfter(wait, 60)]).toEqual([1, 0.5, 0]);
  expect([shareAfter(tow), shareAfter(() => session.restart())]).toEqual([1, 0]);
});
