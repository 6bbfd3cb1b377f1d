import { Rebinder } from '../../src/app/controls/rebinder';
import { actionBit } from '../../src/components/core/actions';
import { DEFAULT_SETTINGS, readStoredSettings, writeStoredSettings, type Settings } from '../../src/formats/settings';
import type { BindingRow } from '../../src/ui/controls/state';
import { actionBits } from '../support/stock';
import { FakePad } from './fake-devices';
import { FakePage, send } from './fake-page';

const JUMP = { side: 'keyBindings', name: 'jump', slot: 0 } as const;
let page: FakePage;
let settings: Settings;
let rebinder: Rebinder;

function change(patch: Partial<Settings>): void {
  settings = { ...settings, ...patch };
  page.controls.apply(settings);
}

/** Presses a key on the Controls screen, and goes back to play. */
function answer(code: string): void {
  page.controls.enabled = false;
  page.down(code, { bubbles: true });
  send(page.window, 'pointerdown', { pointerType: 'touch' });
  page.tap('Tab');
  page.controls.enabled = true;
}

function heldAfter(press: () => void): number {
  press();
  return [page.controls.sample(), page.controls.sample()][0].held;
}

function rowOf(group: string, name: string): BindingRow | undefined {
  return rebinder.state.groups.find(({ id }) => id === group)?.rows.find((row) => row.name === name);
}

beforeEach(() => {
  page = new FakePage();
  settings = DEFAULT_SETTINGS;
  const parts = {
    page: page.window as unknown as Window,
    pads: page.controls.pads,
    settings: () => settings,
    scheme: () => page.controls.scheme,
  };
  rebinder = new Rebinder({ ...parts, change, labelOf: (code) => code, onChange: () => undefined });
});

afterEach(() => rebinder.cancel());

test('a captured key takes over the action, is stored alone, and shows in prompts', async () => {
  rebinder.begin(JUMP);
  answer('KeyB');
  expect(heldAfter(() => page.tap('KeyB'))).toBe(actionBit('jump'));
  expect(heldAfter(() => page.tap('Space')) & actionBit('jump')).toBe(0);
  const stored = writeStoredSettings({ keyBindings: settings.keyBindings });
  expect(readStoredSettings(stored)).toMatchObject({ values: { keyBindings: { jump: ['KeyB'] } }, problems: [] });
  expect((await page.labels('keyboard', settings)).jump).toEqual([['B']]);
  rebinder.reset();
  expect(heldAfter(() => page.tap('KeyB'))).toBe(0);
});

test.each(['ControlLeft', 'F5', 'Tab', 'Escape'])('%s is not captured', (code) => {
  rebinder.begin(JUMP);
  answer(code);
  expect([settings.keyBindings, rebinder.state.waiting]).toEqual([{}, JUMP]);
});

test('either Shift binds both, and a mouse button can be captured', () => {
  rebinder.begin(JUMP);
  answer('ShiftRight');
  rebinder.begin({ ...JUMP, slot: 1 });
  send(page.window, 'pointerdown', { pointerType: 'mouse', button: 1 });
  expect(settings.keyBindings.jump).toEqual(['ShiftLeft', 'ShiftRight', 'MouseMiddle']);
});

test('a gamepad slot takes a button or a stick, and the menu does not hear it', () => {
  const pad = new FakePad(page);
  page.controls.enabled = false;
  rebinder.begin({ side: 'padBindings', name: 'jump', slot: 0 });
  pad.tap('PadB');
  rebinder.begin({ side: 'padBindings', name: 'forward', slot: 0 });
  pad.tilt('right', 0, -1);
  page.controls.enabled = true;
  expect([settings.padBindings, page.menu]).toEqual([{ jump: ['PadB'], forward: ['PadRSUp'] }, []]);
  expect(page.controls.sample().forward).toBe(1);
});

test('a gamepad slot gives up after five seconds', () => {
  jest.useFakeTimers();
  rebinder.begin({ side: 'padBindings', name: 'jump', slot: 0 });
  jest.advanceTimersByTime(5000);
  jest.useRealTimers();
  new FakePad(page).tap('PadB');
  expect([rebinder.state.waiting, settings.padBindings]).toEqual([null, {}]);
});

test('keys can look, for a player with no mouse', () => {
  change({ keyBindings: { 'look-left': ['KeyU'] } });
  page.down('KeyU');
  page.controls.advance(0.1);
  expect(page.controls.look.view.yaw).toBeCloseTo(22);
});

test('no default clashes, and a clash shows only on the machines that have both actions', () => {
  const bound = rebinder.state.groups.flatMap(({ rows }) =>
    rows.flatMap((row) => [...row.keyBindings, ...row.padBindings]),
  );
  expect(bound.flatMap(({ clashes }) => clashes)).toEqual([]);
  change({ keyBindings: { jump: ['KeyQ'], restart: ['KeyN'] } });
  const clashes = (group: string, name: string): unknown => rowOf(group, name)?.keyBindings[0].clashes;
  expect([clashes('cube', 'jump'), clashes('walker', 'jump')]).toEqual([[], ['Walk']]);
  expect(clashes('shared', 'restart')).toContain('Flashlight');
});

test.each(['keyBindings', 'padBindings'] as const)('pause cannot be cleared from %s', (side) => {
  [1, 2, 3].forEach(() => rebinder.clear({ side, name: 'pause', slot: 0 }));
  expect([rowOf('shared', 'pause')?.[side].length, rebinder.state.note]).toEqual([1, 'Pause cannot be left unbound.']);
});

test.each([
  [{ pause: [] }, '"pause" cannot be left unbound'],
  [{ jump: ['PadA'] }, '"jump" cannot be bound to "PadA"'],
  [{ jump: [null] }, '"jump" cannot be bound to null'],
  [{ jump: 'Space' }, '"jump" must be a list of codes'],
  [[], 'it must be an object that gives each action a list of codes'],
])('stored keys of %j are reported and not used', (keyBindings, cause) => {
  const { values, problems } = readStoredSettings(JSON.stringify({ keyBindings, invertY: true }));
  expect([values, problems]).toEqual([{ invertY: true }, [`"keyBindings" is not used: ${cause}.`]]);
});

test('bindings of an action that this game lacks outlast reading, rebinding and a reset, and do nothing', () => {
  const { values, problems } = readStoredSettings('{ "keyBindings": { "dance": ["KeyB"], "win": ["KeyB"] } }');
  change(values);
  expect([problems, heldAfter(() => page.tap('KeyB')), page.commands]).toEqual([[], 0, []]);
  rebinder.clear(JUMP);
  expect(settings.keyBindings).toEqual({ ...values.keyBindings, jump: [] });
  rebinder.reset();
  expect(settings.keyBindings).toEqual(values.keyBindings);
});

describe('toggles', () => {
  const settled = (): number => [page.controls.sample(), page.controls.sample()][1].held;

  test('one outlasts the press and a pause', () => {
    change({ toggleMagnet: true });
    page.tap('ShiftLeft');
    settled();
    page.controls.enabled = false;
    page.controls.enabled = true;
    expect(settled()).toBe(actionBits(['magnet']));
    page.tap('ShiftLeft');
    expect(settled()).toBe(0);
  });

  test('a save made while clinging loads clinging, and a restart lets go', () => {
    change({ toggleMagnet: true });
    page.controls.takeOver('cube', actionBits(['magnet']));
    expect(settled()).toBe(actionBits(['magnet']));
    page.controls.takeOver('cube', 0);
    expect(settled()).toBe(0);
  });
});
