import { Debug } from '../../src/app/debug';
import { magnetOf } from '../../src/views/cube/hud';
import works from '../../src/levels/works';
import { idle, startSession } from '../support/session';
import { cube, FLOOR } from '../support/trial';

test('teleports reach each part in any order, with the frame from the third on', () => {
  const [debug, session] = [new Debug(), startSession(works)];
  for (const part of [4, 1, 3, 2]) {
    debug.press(`teleport-${part}`, session);
    idle(session, 5);
    expect(session.game.world.progress.checkpoint).toBe(part - 1);
    expect(magnetOf(session.game.world, session.game.player!)).toBe(part < 3 ? 'absent' : 'fitted');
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

test('the frame goes on and off', () => {
  const [debug, session] = [new Debug(), startSession([FLOOR, cube()])];
  for (const magnet of ['fitted', 'absent', 'fitted']) {
    debug.toggle('frame', session);
    idle(session, 1);
    expect(magnetOf(session.game.world, session.game.player!)).toBe(magnet);
  }
});

test('Step pauses, runs one tick and times it, and closing the panel puts the switches back', () => {
  const [debug, session] = [new Debug(), startSession([FLOOR, cube()])];
  const usual = { ...debug.switches };
  session.probe = debug.probe;
  debug.toggleOpen();
  debug.toggle('wireframe', session);
  debug.press('step', session);
  expect([session.game.world.tick, debug.switches]).toEqual([1, { ...usual, wireframe: true, frozen: true }]);
  expect(debug.state(session, undefined, 0).times.map(({ name }) => name)).toContain('movement');
  debug.toggleOpen();
  expect(debug.switches).toEqual(usual);
});
