import { actionBit } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import { control } from '../../src/systems/core/control';
import { DT } from '../support/arrays';
import { SmallWorld } from '../support/small-world';

function send(world: SmallWorld, intent: Partial<Intent>): void {
  world.setIntent(1, { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0, ...intent });
  control([1], world.columns, DT, world);
}

test('an action held for several ticks is pressed once', () => {
  const world = new SmallWorld({ player: {} });
  const held = actionBit('flashlight');
  for (const each of [held, held, 0, held]) send(world, { held: each });
  expect(world.events).toEqual([true, false].map((on) => ({ tick: 0, type: 'flashlight', on })));
});

test('after a loss only the view answers', () => {
  const world = new SmallWorld({ player: {} });
  world.outcome = 'lost';
  send(world, { forward: 1, yaw: 40, held: actionBit('jump') });
  const { forward, yaw, held } = world.columns.player;
  expect([forward[1], yaw[1], held[1]]).toEqual([0, 40, 0]);
});
