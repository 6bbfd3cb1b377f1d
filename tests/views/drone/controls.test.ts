import { controlsState } from '../../../src/app/controls/control-state';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings';
import { FakePage, send } from '../../input/fake-page';
import { DEVICES, gestures } from '../../input/hands';
import { startSession } from '../../support/session';
import { actionBits } from '../../support/stock';
import { FLOOR } from '../../support/trial';

test.each([
  ['Space', ['jump', 'up']],
  ['ShiftLeft', ['magnet', 'down']],
  ['KeyC', ['down']],
  ['KeyX', ['faster']],
  ['KeyZ', ['slower']],
] as const)('%s holds %j until it is let go', (code, actions) => {
  const page = new FakePage();
  page.down(code);
  expect(page.controls.sample().held).toBe(actionBits(actions));
  page.up(code);
  expect(page.controls.sample().held).toBe(0);
});

test('prompts know the keys for rising and sinking', async () => {
  expect(await new FakePage().labels()).toMatchObject({ up: [['Space']], down: [['Shift'], ['C']] });
});

test('the wheel changes gear a whole notch at a time, in place of zooming', () => {
  const { canvas, controls } = new FakePage('drone');
  const held = [-60, -60, 0, 100].map((deltaY) => {
    send(canvas, 'wheel', { deltaY, deltaMode: 0 });
    return controls.sample().held;
  });
  expect(held).toEqual([0, actionBits(['faster']), 0, actionBits(['slower'])]);
  expect(controls.look.takeZoom()).toBe(0);
});

test("the pause screen lists the wheel, but no gamepad's zoom", async () => {
  const page = new FakePage('drone');
  const labels = async (device: 'keyboard' | 'pad') =>
    controlsState(page.controls.scheme, 'drone', await page.labels(device)).list.map(({ label }) => label);
  expect(await labels('keyboard')).toContain('Faster or slower');
  expect(await labels('pad')).toEqual([
    'Move',
    'Look',
    'Rise',
    'Sink',
    'Faster',
    'Slower',
    'Rewind',
    'Restart',
    'Pause',
  ]);
});

test('one that sinks on Space is not also lifted by it', () => {
  const page = new FakePage('drone');
  page.controls.apply({ ...DEFAULT_SETTINGS, keyBindings: { up: ['KeyE'], down: ['Space'] } });
  page.tap('Space');
  expect(page.controls.sample().held).toBe(actionBits(['down']));
});

test.each(DEVICES)('by %s it rises, sinks, changes gear and flies where it looks', (_, Device) => {
  const session = startSession([FLOOR, { prefab: 'drone', name: 'player', position: [0, 5, 0] }]);
  const { hands, game, columns, hold, tap, turn, at } = gestures(new Device(session));
  const gear = columns.flight.gear[game.player!];
  hold(30, 'up');
  const top = at().y;
  hold(60, 'down');
  expect([top > 6, at().y < top - 1]).toEqual([true, true]);
  tap('faster');
  expect(columns.flight.gear[game.player!]).toBe(gear + 1);
  turn(45, 90);
  hands.move(0, 1);
  hold(30);
  expect([at().x < -1, Math.abs(at().z) < 0.5]).toEqual([true, true]);
});
