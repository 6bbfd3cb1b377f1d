import { actionBits } from '../../src/input/temporary';
import { FakePage, send } from './fake-page';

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
  expect(await new FakePage().controls.keyLabels()).toMatchObject({ up: [['Space']], down: [['Shift'], ['C']] });
});

test('the wheel changes gear a whole notch at a time, in place of zooming', () => {
  const { canvas, controls } = new FakePage();
  controls.look.wheelShifts = true;
  const held = [-60, -60, 0, 100].map((deltaY) => {
    send(canvas, 'wheel', { deltaY, deltaMode: 0 });
    return controls.sample().held;
  });
  expect(held).toEqual([0, actionBits(['faster']), 0, actionBits(['slower'])]);
  expect(controls.look.takeZoom()).toBe(0);
});
