import { Debug } from '../../../src/app/debug/debug';
import { STOCK_VIEWS } from '../../../src/views';
import { startSession } from '../../support/session';
import { flyUntil, RUNWAY } from '../../support/ship-runway';

test('the debug panel counts the triangles tested, and its depth stops at the root', () => {
  const [debug, session] = [new Debug(STOCK_VIEWS), startSession(RUNWAY)];
  const tested = (): unknown =>
    debug.state(session, undefined, 0).stats.find(({ label }) => label === 'Triangles tested')?.value;
  expect(tested()).toBe(0);
  flyUntil(session, () => session.game.world.events.some(({ type }) => type === 'contact'));
  expect(tested()).toBe(12);
  for (let i = 0; i < 20; i++) debug.press('shallower', session);
  expect(debug.switches).toMatchObject({ hierarchy: true, depth: 0 });
});
