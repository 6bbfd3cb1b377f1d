import { ScreenView } from '../../../src/app/display/screen-view';
import { actionBit } from '../../../src/components/core/actions';
import { DEFAULT_SETTINGS } from '../../../src/formats/settings';
import { FakePad } from '../../input/fake-devices';
import { FakePage, send } from '../../input/fake-page';
import { DEVICES, gestures } from '../../input/hands';
import { startSession } from '../../support/session';
import { RUNWAY } from '../../support/ship-runway';
import { actionBits } from '../../support/stock';

async function lockedPage(): Promise<FakePage> {
  const page = new FakePage('ship');
  await page.controls.lock();
  page.move(0);
  return page;
}

test.each([
  ['KeyQ', ['slow', 'roll-left']],
  ['KeyE', ['magnet', 'use', 'roll-right']],
  ['KeyV', ['assist']],
  ['KeyY', ['pitch-up']],
  ['KeyJ', ['yaw-right']],
] as const)('%s holds %j', (code, actions) => {
  const page = new FakePage();
  page.down(code);
  expect(page.controls.sample().held).toBe(actionBits(actions));
});

test('the afterburner lasts as long as the button is down', async () => {
  const page = await lockedPage();
  send(page.canvas, 'mousedown', { button: 0 });
  expect([1, 2, 3].map(() => page.controls.sample().held)).toEqual(Array(3).fill(actionBit('fire')));
  send(page.document, 'mouseup', { button: 0 });
  expect(page.controls.sample().held).toBe(0);
});

test.each([5, 40])('a mouse movement in %i events gives the same pulses, and leaves the view alone', async (events) => {
  const page = await lockedPage();
  page.controls.look.steers = true;
  for (let i = 0; i < events; i++) page.move(80 / events, -40 / events);
  expect([1, 2, 3, 4].map(() => page.controls.sample().held)).toEqual([
    actionBits(['yaw-right', 'pitch-up']),
    actionBits(['yaw-right']),
    actionBits(['yaw-right']),
    0,
  ]);
  expect(page.controls.look.view).toEqual({ yaw: 0, pitch: 0 });
});

test('assist takes over on the heading that the mouse steered to without it', async () => {
  const [page, session] = [await lockedPage(), startSession(RUNWAY)];
  const view = new ScreenView(page.controls);
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const yawAfter = (ticks: number): number => {
    let yaw = NaN;
    for (let i = 0; i < ticks; i++) {
      session.step(page.controls.sample());
      ({ yaw } = view.update(session, 'player', lens, 1 / 60, false).viewpoint);
    }
    return yaw;
  };
  view.cut(session);
  page.tap('KeyV');
  yawAfter(2);
  for (let i = 0; i < 10; i++) page.move(-25);
  const steered = yawAfter(240);
  expect(steered).toBeGreaterThan(30);
  page.tap('KeyV');
  expect(Math.abs(yawAfter(90) - steered)).toBeLessThan(2);
  expect(page.controls.look.steers).toBe(false);
});

test('prompts know the keys for rolling and turning', async () => {
  expect(await new FakePage().labels()).toMatchObject({ roll: [['Q', 'E']], turn: [['Y', 'G', 'H', 'J']] });
});

test('prompts know the buttons for rolling and turning', async () => {
  expect(await new FakePage('ship').labels('pad')).toMatchObject({
    roll: [['Pad LB', 'Pad RB']],
    turn: [['Pad Right stick']],
  });
});

test('the thrusters stop with the stick, whatever the sensitivity', () => {
  const page = new FakePage('ship');
  const pad = new FakePad(page);
  Object.assign(page.controls.look, { steers: true, sensitivity: 4 });
  const frame = (): number => (page.controls.advance(1 / 60), page.controls.sample().held);
  pad.tilt('right', 1, 0);
  expect(Array.from({ length: 30 }, frame).slice(1)).toEqual(Array(29).fill(actionBits(['yaw-right'])));
  pad.tilt('right', 0, 0);
  expect([frame(), frame()][1]).toBe(0);
});

test('the assist button does not also work a flashlight', () => {
  const page = new FakePage('ship');
  new FakePad(page).tap('PadY');
  expect(page.controls.sample().held).toBe(actionBits(['assist']));
});

test('toggleAfterburner outlasts the press', () => {
  const page = new FakePage('ship');
  page.controls.apply({ ...DEFAULT_SETTINGS, toggleAfterburner: true });
  const after = (): number => (page.tap('Enter'), page.controls.sample(), page.controls.sample().held);
  expect([after(), after()]).toEqual([actionBit('fire'), 0]);
});

describe.each(DEVICES)('by %s', (_, Device) => {
  test('it burns, steers and rolls under assist', () => {
    const { hands, game, columns, hold, turn, at } = gestures(new Device(startSession(RUNWAY)));
    hands.move(0, 1);
    hold(10, 'fire');
    turn(20, 40);
    hold(60, 'fire', 'roll-left');
    expect([columns.ship.throttle[game.player!] > 1, at().x < -3]).toEqual([true, true]);
    expect(columns.rotation.z[game.player!]).toBeLessThan(-0.4);
  });

  test('with assist off, looking works the thrusters', () => {
    const { hands, hold, tap, turn } = gestures(new Device(startSession(RUNWAY)));
    tap('assist');
    turn(20, 30);
    hold(60);
    expect(hands.session.director.heading?.yaw).toBeLessThan(-5);
  });
});
