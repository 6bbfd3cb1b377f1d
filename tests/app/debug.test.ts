import { Debug } from '../../src/app/debug/debug';
import { idle, startSession } from '../support/session';
import { cube, FLOOR } from '../support/trial';
import works from '../../src/levels/works';

test('teleports reach each part in any order', () => {
  const [debug, session] = [new Debug(), startSession(works)];
  for (const part of [4, 1, 3, 2]) {
    debug.press(`teleport-${part}`, session);
    idle(session, 5);
    expect(session.game.world.progress.checkpoint).toBe(part - 1);
  }
});

test('a teleport to a part that the level lacks does nothing', () => {
  const session = startSession([FLOOR, cube()]);
  new Debug().press('teleport-1', session);
  expect(session.game.world.tick).toBe(0);
});

test.each([
  ['win', 'won'],
  ['lose', 'lost'],
])('%s ends the game and is reported once', (id, outcome) => {
  const session = startSession([FLOOR, cube()]);
  new Debug().press(id, session);
  idle(session, 2);
  const report = session.reporter.report(session.game.world);
  expect(report.outcome).toBe(outcome);
  expect(report.events.filter(({ type }) => type === outcome)).toHaveLength(1);
});

test('Step pauses, runs one tick and times it, and closing the panel puts the switches back', () => {
  const [debug, session] = [new Debug(), startSession([FLOOR, cube()])];
  const usual = { ...debug.switches };
  session.probe = debug.probe;
  debug.toggleOpen();
  debug.toggle('wireframe', session);
  debug.press('step', session);
  expect([session.game.world.tick, debug.switches]).toEqual([1, { ...usual, wireframe: true, frozen: true }]);
  expect(debug.state(session, undefined, 0).times.map(({ name }) => name)).toContain('rigid bodies');
  debug.toggleOpen();
  expect(debug.switches).toEqual(usual);
});
