import { actionBit } from '../../src/components/core/actions';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { actionBits } from '../support/stock';
import { FakePad } from './fake-devices';
import { FakePage } from './fake-page';

const STILL = { right: 0, forward: 0, yaw: 0, pitch: 0, held: 0 };
let page: FakePage;
let pad: FakePad;

beforeEach(() => {
  page = new FakePage();
  pad = new FakePad(page);
});

describe('sticks', () => {
  test('one resting at 0.1 does nothing, and leaves the prompts alone', () => {
    pad.tilt('left', 0.1, 0.1);
    pad.tilt('right', -0.1, 0.1);
    page.controls.advance(0.2);
    expect([page.controls.sample(), page.controls.device]).toEqual([STILL, 'keyboard']);
  });

  test('output rises smoothly from the dead zone to 1, and keeps its direction', () => {
    let last = 0;
    for (let percent = 0; percent <= 100; percent++) {
      pad.tilt('left', 0.006 * percent, -0.008 * percent);
      const { right, forward } = page.controls.sample();
      const length = Math.hypot(right, forward);
      expect(length - last).toBeGreaterThanOrEqual(0);
      expect(length - last).toBeLessThan(0.02);
      expect(right).toBeCloseTo(0.75 * forward, 2);
      last = length;
    }
    expect(last).toBeCloseTo(1, 2);
  });

  test.each([10, 60, 240])('looking goes at the same pace at %i frames a second', (rate) => {
    pad.tilt('right', 1, 0);
    for (let i = 0; i < rate / 2; i++) page.controls.advance(1 / rate);
    expect(page.controls.look.view.yaw).toBeCloseTo(-110, 6);
  });

  test('half a push looks at well under half the pace', () => {
    pad.tilt('right', -0.5, 0);
    page.controls.advance(0.1);
    expect(page.controls.look.view.yaw).toBeGreaterThan(2);
    expect(page.controls.look.view.yaw).toBeLessThan(7);
  });

  test('sensitivity and invert apply', () => {
    page.controls.apply({ ...DEFAULT_SETTINGS, sensitivity: 2, invertY: true });
    pad.tilt('right', 0, -1);
    page.controls.advance(0.1);
    expect(page.controls.look.view.pitch).toBeCloseTo(-30);
  });
});

describe('buttons', () => {
  test('presses between two ticks each count', () => {
    pad.tap('PadX');
    pad.tap('PadX');
    expect([1, 2, 3, 4].map(() => page.controls.sample().held)).toEqual([actionBit('use'), 0, actionBit('use'), 0]);
  });

  test('a trigger that trembles about its threshold is one press', () => {
    const held = [0.55, 0.45, 0.55, 0.4].map((level) => (pad.set('PadRT', level), page.controls.sample().held));
    expect(held).toEqual(Array(4).fill(actionBits(['magnet', 'fire'])));
  });

  test('the A that resumes does not jump, but a trigger held through the menu clings', () => {
    page.controls.enabled = false;
    pad.set('PadRT', 1);
    pad.set('PadA', 1);
    page.controls.enabled = true;
    pad.wait(16);
    expect(page.controls.sample().held).toBe(actionBits(['magnet']));
  });
});

describe('odd devices', () => {
  test.each([
    ['one axis and no buttons', { mapping: '', axes: [-1], buttons: [] }],
    ['a standard mapping with one axis', { axes: [NaN], buttons: [] }],
    ['triggers among its axes', { mapping: '', axes: [0, 0, -1, -1] }],
  ])('one with %s does nothing', (_, fields) => {
    new FakePad(page, 0, fields);
    page.controls.advance(0.1);
    expect([page.controls.sample(), page.controls.device]).toEqual([STILL, 'keyboard']);
  });

  test('a page that forbids gamepads plays on', () => {
    Object.assign(page.window.navigator, {
      getGamepads: (): never => {
        throw new DOMException('No', 'SecurityError');
      },
    });
    pad.wait(16);
    expect(page.controls.sample()).toEqual(STILL);
  });

  test('unplugging mid-press lets go of everything and pauses', () => {
    pad.set('PadRT', 1);
    pad.tilt('left', 0, -1);
    page.controls.sample();
    pad.unplug();
    expect([page.controls.sample(), page.focusLosses]).toEqual([STILL, 1]);
  });

  test('unplugging one that is not in use does not pause', () => {
    pad.tap('PadA');
    new FakePad(page, 2).unplug();
    page.tap('KeyW');
    pad.unplug();
    expect(page.focusLosses).toBe(0);
  });
});

describe('in a menu', () => {
  beforeEach(() => (page.controls.enabled = false));

  test('a held direction repeats after a wait, and A does not', () => {
    pad.set('PadDown', 1);
    pad.wait(300);
    expect(page.menu).toEqual(['down']);
    [110, 110].forEach((wait) => pad.wait(wait));
    pad.set('PadDown', 0);
    pad.set('PadA', 1);
    pad.wait(1000);
    expect(page.menu).toEqual(['down', 'down', 'down', 'accept']);
    expect(page.controls.sample()).toEqual(STILL);
  });

  test('a stick on the slant goes one way', () => {
    pad.tilt('left', 0.6, 0.8);
    expect(page.menu).toEqual(['down']);
  });

  test('a stick still held from play moves no focus', () => {
    page.controls.enabled = true;
    pad.tilt('left', 0, -1);
    page.controls.enabled = false;
    pad.wait(1000);
    expect(page.menu).toEqual([]);
  });

  test("its buttons stay the menu's, whatever they are bound to", () => {
    page.controls.apply({ ...DEFAULT_SETTINGS, padBindings: { 'quick-load': ['PadA'] } });
    ['PadA', 'PadView', 'PadMenu'].forEach((code) => pad.tap(code));
    expect([page.menu, page.commands]).toEqual([['accept', 'restart'], ['pause']]);
  });
});

test("prompts use the gamepad's own names", async () => {
  expect(await page.labels('pad', DEFAULT_SETTINGS, 'Xbox')).toMatchObject({
    move: [['Pad Left stick']],
    jump: [['Pad A']],
  });
  expect(await page.labels('pad', DEFAULT_SETTINGS, 'Wireless Controller (Vendor: 054c)')).toMatchObject({
    jump: [['Pad Cross']],
    'quick-save': [['Pad Menu', 'Quick save']],
  });
});
