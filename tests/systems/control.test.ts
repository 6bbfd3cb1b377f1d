import { actionBit } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import { control } from '../../src/systems/core/control';
import { Bench, DT } from '../support/arrays';

function send(bench: Bench, intent: Partial<Intent>): void {
  const whole = { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0, ...intent };
  control([0], bench.columns, DT, { intent: whole, outcome: bench.outcome, emit: (event) => bench.emit(event) });
}

test('an action held for several ticks is pressed once', () => {
  const bench = new Bench({ player: {} });
  const held = actionBit('flashlight');
  for (const each of [held, held, 0, held]) send(bench, { held: each });
  expect(bench.events).toEqual([true, false].map((on) => ({ type: 'flashlight', on })));
});

test('after a loss only the view answers', () => {
  const bench = new Bench({ player: {} });
  bench.outcome = 'lost';
  send(bench, { forward: 1, yaw: 40, held: actionBit('jump') });
  const { forward, yaw, held } = bench.columns.player;
  expect([forward[0], yaw[0], held[0]]).toEqual([0, 40, 0]);
});
