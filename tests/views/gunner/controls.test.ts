import { actionBit } from '../../../src/components/core/actions';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings';
import { FakePage } from '../../input/fake-page';
import { DEVICES, gestures } from '../../input/hands';
import { idle, startSession } from '../../support/session';
import { FLOOR, gunner } from '../../support/trial';
import { npc } from '../../support/yard';

describe.each(DEVICES)('by %s', (_, Device) => {
  test('it aims in bullet time and hits a target', () => {
    const target = { prefab: 'target', position: [-6, 1.6, 0], yaw: 90, latch: { sets: 'hit' } } as const;
    const { game, columns, hold, tap, turn } = gestures(new Device(startSession([FLOOR, gunner(), target])));
    hold(2, 'slow');
    turn(45, 90);
    expect(columns.focus.active[game.player!]).toBe(1);
    tap('fire', 60);
    expect(game.world.flags.has('hit')).toBe(true);
  });

  test('bullet time works again at one press after it runs out', () => {
    const { hands, game, columns, hold } = gestures(new Device(startSession([FLOOR, gunner()])));
    const isSlow = (): boolean => columns.focus.active[game.player!] === 1;
    hold(2, 'slow');
    for (let ticks = 0; isSlow() && ticks < 2000; ticks++) hands.run(1);
    expect(hands.page.controls.toggles.on.size).toBe(0);
    hold(300);
    hold(3, 'slow');
    expect(isSlow()).toBe(true);
  });
});

test('toggleSlow outlasts the press', () => {
  const page = new FakePage('gunner');
  page.controls.apply({ ...DEFAULT_SETTINGS, toggleSlow: true });
  const after = (): number => (page.tap('KeyQ'), page.controls.sample(), page.controls.sample().held);
  expect([after(), after()]).toEqual([actionBit('slow'), 0]);
});

test("another machine's toggle of fire leaves its own alone", () => {
  const page = new FakePage('gunner');
  page.controls.apply({ ...DEFAULT_SETTINGS, toggleAfterburner: true });
  page.tap('Enter');
  expect([page.controls.sample().held, page.controls.sample().held]).toEqual([actionBit('fire'), 0]);
});

test('a conversation takes the camera out of its head', () => {
  const session = startSession([FLOOR, gunner(), npc([0, 0.9, 2], {}, { yaw: 180 })]);
  const { director, game } = session;
  expect(director.eyesOf).toBe(game.player);
  idle(session, 90);
  const { viewpoint } = director.shoot({ yaw: 0, pitch: 0 }, { fov: 58, aspect: 2, near: 0.1, far: 600 }, 0);
  expect([director.eyesOf, Math.abs(viewpoint.position.x) > 2]).toEqual([undefined, true]);
});
