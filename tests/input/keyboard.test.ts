import type { Action } from '../../src/components/core/actions';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { actionBits } from '../support/stock';
import { FakePage, send } from './fake-page';

let page: FakePage;
beforeEach(() => {
  page = new FakePage();
});

/** One character a tick: # for down. */
function trace(action: Action, ticks: number): string {
  return Array.from({ length: ticks }, () => (page.controls.sample().held & actionBits([action]) ? '#' : '.')).join('');
}

describe('presses', () => {
  test('one shorter than a tick counts once', () => {
    page.tap('Space');
    expect(trace('jump', 3)).toBe('#..');
  });

  test('two within a tick count twice', () => {
    page.tap('KeyF');
    page.tap('KeyF');
    expect(trace('flashlight', 5)).toBe('#.#..');
  });

  test('letting go and pressing again between ticks is a new press', () => {
    page.down('Space');
    expect(trace('jump', 2)).toBe('##');
    page.up('Space');
    page.down('Space');
    expect(trace('jump', 3)).toBe('.##');
  });

  test('key repeat and a second key for the same action do not break a hold', () => {
    page.down('ShiftLeft');
    page.down('ShiftLeft', { repeat: true });
    page.down('KeyE');
    page.up('ShiftLeft');
    expect(trace('magnet', 3)).toBe('###');
    page.up('KeyE');
    expect(trace('magnet', 1)).toBe('.');
  });

  test('one keyup for both Shift keys releases both', () => {
    page.down('ShiftLeft');
    page.down('ShiftRight');
    page.up('ShiftRight', { shiftKey: false });
    expect(trace('magnet', 2)).toBe('#.');
  });
});

describe('movement', () => {
  test('goes by the place of the key, not its letter', () => {
    page.down('KeyW', { key: 'z' });
    expect(page.controls.sample()).toMatchObject({ right: 0, forward: 1 });
  });

  test('is no faster on a diagonal, and opposite keys cancel', () => {
    page.down('ArrowDown');
    page.down('KeyD');
    expect(page.controls.sample()).toMatchObject({ right: 0.707, forward: -0.707 });
    page.down('ArrowLeft');
    expect(page.controls.sample()).toMatchObject({ right: 0, forward: -1 });
  });

  test('peeking consumes nothing', () => {
    page.down('KeyA');
    expect(page.controls.peekMove()).toEqual({ right: -1, forward: 0 });
    page.up('KeyA');
    expect(page.controls.peekMove()).toEqual({ right: 0, forward: 0 });
    expect(page.controls.sample().right).toBe(-1);
  });
});

describe('sharing the keyboard', () => {
  test('a command fires once for each press and is no part of the intent', () => {
    for (const code of ['Escape', 'KeyP', 'Backquote', 'Digit3', 'Digit9', 'Digit0']) page.down(code);
    page.down('Escape', { repeat: true });
    expect(page.commands).toEqual(['pause', 'pause', 'debug', 'teleport-3', 'win', 'lose']);
    expect(page.controls.sample().held).toBe(0);
  });

  test('in menus game keys are left to the page, and commands still fire', () => {
    expect(page.down('Space').defaultPrevented).toBe(true);
    page.controls.enabled = false;
    expect(page.down('ArrowUp').defaultPrevented).toBe(false);
    page.down('Escape');
    expect(page.controls.sample()).toMatchObject({ forward: 0, held: 0 });
    expect(page.commands).toEqual(['pause']);
  });

  test('a key held since a menu steers, but does not restart', () => {
    page.down('KeyW', { repeat: true });
    page.down('KeyR', { repeat: true });
    expect(page.controls.sample()).toMatchObject({ forward: 1, held: 0 });
  });

  test.each([
    ['typing in a field', { target: { tagName: 'INPUT' } }],
    ['typing in editable text', { target: { tagName: 'DIV', isContentEditable: true } }],
    ['a Ctrl shortcut', { ctrlKey: true }],
    ['a Meta shortcut', { metaKey: true }],
    ['a key that a menu used', { defaultPrevented: true }],
  ])('%s is not game input', (_name, fields) => {
    page.down('KeyR', fields);
    page.down('KeyP', fields);
    expect(page.controls.sample().held).toBe(0);
    expect(page.commands).toEqual([]);
  });

  test.each(['blur', 'hiding the tab'])('%s releases every key and tells the app', (cause) => {
    page.down('KeyW');
    page.down('Space');
    page.document.hidden = true;
    if (cause === 'blur') send(page.window, 'blur');
    else send(page.document, 'visibilitychange');
    expect(page.controls.sample()).toMatchObject({ forward: 0, held: 0 });
    expect(page.focusLosses).toBe(1);
  });

  test('nothing is heard after dispose', () => {
    page.controls.dispose();
    page.down('Escape');
    send(page.window, 'blur');
    expect([page.commands, page.focusLosses]).toEqual([[], 0]);
  });

  test('no default uses Ctrl, Meta, Alt or a function key, and Shift is never the only way', () => {
    const bound = [...page.controls.scheme.mapOf(DEFAULT_SETTINGS, 'keyBindings', '').values()].filter(
      (codes) => codes.length > 0,
    );
    expect(bound.flat().filter((code) => /^(Control|Meta|Alt|F\d)/.test(code))).toEqual([]);
    expect(bound.filter((codes) => codes.every((code) => code.startsWith('Shift')))).toEqual([]);
  });
});

describe('labels', () => {
  test("use the layout's own letters where the browser tells them", async () => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Backquote: '²', Digit1: '&' }));
    page.window.navigator = { keyboard: { getLayoutMap: async () => azerty } };
    expect(await page.labels()).toMatchObject({
      move: [['Z', 'Q', 'S', 'D'], ['Arrows']],
      debug: [['²']],
      'teleport-1': [['1']],
    });
  });

  test.each([
    ['cannot tell', {}],
    ['refuses to tell', { keyboard: { getLayoutMap: () => Promise.reject(new Error('in a frame')) } }],
  ])('are QWERTY where it %s', async (_name, navigator) => {
    page.window.navigator = navigator;
    expect(await page.labels()).toMatchObject({
      move: [['W', 'A', 'S', 'D'], ['Arrows']],
      magnet: [['Shift'], ['E']],
      pause: [['Esc'], ['P']],
    });
  });
});
