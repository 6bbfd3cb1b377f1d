import { Debug } from '../../src/app/debug';
import { hudOf } from '../../src/app/hud';
import { courseHud } from '../../src/app/pointers';
import { ZERO } from '../../src/math/vector';
import { DRAWING_VIEWS } from '../../src/views/all-drawing';
import { flyUntil, RUNWAY } from '../support/ship-runway';
import { idle, startSession } from '../support/session';

test('the HUD counts gates but not other checkpoints, and points to the next when it is behind', () => {
  const session = startSession(RUNWAY);
  const { world } = session.game;
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const outlook = { world, poses: session.poses, viewpoint: { position: ZERO, yaw: 0, pitch: 10 }, lens };
  expect(courseHud(outlook)).toEqual({ course: { passed: 0, gates: 3 }, pointer: null });
  flyUntil(session, () => world.progress.checkpoint === 2);
  expect(courseHud(outlook)).toMatchObject({ course: { passed: 2, gates: 3 }, pointer: { distance: 258 } });
});

test('a crash names the part for a while, and the hull stays dented', () => {
  const session = startSession(RUNWAY);
  const { game } = session;
  expect(hudOf(game)).toMatchObject({ machine: 'ship', ship: { hull: 1, struck: '', speed: 0, assist: true } });
  flyUntil(session, () => game.world.events.some(({ type }) => type === 'contact'));
  expect(hudOf(game).ship).toMatchObject({ struck: 'nose', shaken: true });
  idle(session, 120);
  expect(hudOf(game).ship).toMatchObject({ struck: '', shaken: false });
  expect(hudOf(game).ship?.hull).toBeLessThan(0.8);
});

test('a tow is shown for two seconds, or until a restart', () => {
  const session = startSession(RUNWAY);
  const tow = (): void => {
    session.game.world.emit({ type: 'towed', target: 'player', point: [0, 10, 0] });
    session.tow.tick(session.game.world);
  };
  const shares = [0, 60, 60].map((ticks) => {
    if (ticks === 0) tow();
    idle(session, ticks);
    return session.tow.share;
  });
  expect(shares).toEqual([1, 0.5, 0]);
  tow();
  session.restart();
  expect(session.tow.share).toBe(0);
});

test('the debug panel counts the triangles tested, and its depth stops at the root', () => {
  const [debug, session] = [new Debug(DRAWING_VIEWS), startSession(RUNWAY)];
  const tested = (): unknown =>
    debug.state(session, undefined, 0).stats.find(({ label }) => label === 'Triangles tested')?.value;
  expect(tested()).toBe(0);
  flyUntil(session, () => session.game.world.events.some(({ type }) => type === 'contact'));
  expect(tested()).toBe(12);
  for (let i = 0; i < 20; i++) debug.press('shallower', session);
  expect(debug.switches).toMatchObject({ hierarchy: true, depth: 0 });
});
