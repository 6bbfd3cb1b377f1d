import { ScreenView } from '../../src/app/screen-view';
import { actionBit } from '../../src/components/core/actions';
import { actionBits } from '../../src/input/temporary';
import { RUNWAY } from '../support/ship-runway';
import { startSession } from '../support/session';
import { FakePage, send } from './fake-page';

async function lockedPage(): Promise<FakePage> {
  const page = new FakePage();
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
  page.controls.look.mouseSteers = true;
  for (let i = 0; i < events; i++) page.move(80 / events, -40 / events);
  expect([1, 2, 3, 4].map(() => page.controls.sample().held)).toEqual([
    actionBits(['yaw-right', 'pitch-up']),
    actionBit('yaw-right'),
    actionBit('yaw-right'),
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
      ({ yaw } = view.update(session, 'playing', lens, 1 / 60, false).viewpoint);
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
  expect(page.controls.look.mouseSteers).toBe(false);
});

test('prompts know the keys for rolling and turning', async () => {
  expect(await new FakePage().controls.keyLabels()).toMatchObject({ roll: [['Q', 'E']], turn: [['Y', 'G', 'H', 'J']] });
});
