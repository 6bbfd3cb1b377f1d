import { inputState } from '../../src/app/controls/control-state';
import { startSession } from '../support/session';
import { STOCK_RULES } from '../support/stock';
import { cube, FLOOR } from '../support/trial';
import { npc, walker } from '../support/yard';
import { FakePage } from './fake-page';
import { DEVICES, gestures, TouchHands } from './hands';

describe.each(DEVICES)('by %s', (_, Device) => {
  test('the cube climbs while it steers, boosts off the wall, and restarts', () => {
    const wall = { prefab: 'metal', position: [0, 5, 2.5], size: [8, 10, 1] } as const;
    const { hands, game, columns, hold, tap, at } = gestures(
      new Device(startSession([FLOOR, cube([0, 0.5, 0], 'magnet-cube'), wall])),
    );
    hands.move(0.3, 0.9);
    hold(90, 'magnet');
    expect([at().y > 2, at().x < -0.3, columns.magnet.holding[game.player!]]).toEqual([true, true, 1]);
    hold(2, 'magnet', 'jump');
    expect(columns.boost.thrust[game.player!]).toBeGreaterThan(0);
    hands.move(0, 0);
    tap('restart');
    expect([game.restarts, Math.abs(at().z) < 0.1]).toEqual([1, true]);
  });

  test('the walker walks up to someone and hears them out', () => {
    const talker = npc([0, 0.9, 3.2], { pace: 0.01, lines: ['Hello.', 'Goodbye.'] }, { yaw: 180 });
    const { hands, hold, tap, at } = gestures(new Device(startSession([FLOOR, walker(), talker])));
    hands.move(0, 1);
    hold(60);
    hands.move(0, 0);
    const talking = [1, 2, 3, 4].map(() => (hold(1, 'use'), hold(2), hands.session.director.isOverridden));
    expect(talking).toEqual([true, true, true, false]);
    tap('jump', 12);
    expect(at().y).toBeGreaterThan(1.3);
  });
});

test('touch buttons follow the game: one is absent, one drains and one lights', () => {
  const { hands, tap } = gestures(new TouchHands(startSession([FLOOR, cube()])));
  tap('flashlight');
  tap('jump');
  expect(inputState(hands.page.controls).buttons.slice(3)).toMatchObject([
    { action: 'jump', on: false, meter: expect.closeTo(0.5, 0) },
    { action: 'flashlight', on: true, meter: null },
  ]);
});

test('a conversation hides all touch controls but Pause, Restart and Rewind', () => {
  const { hands, hold } = gestures(new TouchHands(startSession([FLOOR, walker(), npc([0, 0.9, 2], {}, { yaw: 180 })])));
  hold(10);
  const { buttons, stickHidden } = inputState(hands.page.controls);
  expect([stickHidden, buttons.flatMap(({ action, hidden }) => (hidden ? [] : action))]).toEqual([
    true,
    ['pause', 'restart', 'rewind'],
  ]);
});

test.each(STOCK_RULES.machines.map(({ name }) => name))(
  'the %s has a touch button for each action that a drag or a pinch does not work',
  (machine) => {
    const { actions, steering = {}, touch } = new FakePage(machine).controls.current;
    const needed = STOCK_RULES.actions.names.filter(
      (name) => name in actions && !Object.values(steering).includes(name),
    );
    expect(touch.map(({ action }) => action).sort()).toEqual([...needed, 'restart', 'pause', 'rewind'].sort());
  },
);
