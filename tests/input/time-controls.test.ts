import { controlsState } from '../../src/app/controls/control-state';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { resolveGame } from '../../src/mechanics/stock';
import { startSession } from '../support/session';
import { actionBits, STOCK_RULES } from '../support/stock';
import { cube, FLOOR, levelOf } from '../support/trial';
import { FakeFinger, FakePad } from './fake-devices';
import { FakePage } from './fake-page';

const HOLDS: [string, (page: FakePage) => unknown][] = [
  ['a key', (page) => page.down('KeyT')],
  ['a gamepad', (page) => new FakePad(page).set('PadLeft', 1)],
  ['a finger', (page) => FakeFinger.on(page, 'rewind')],
];

test.each(HOLDS)('%s holds rewind on every machine, and never as part of an intent', (_, hold) => {
  for (const machine of ['', ...STOCK_RULES.machines.map(({ name }) => name)]) {
    const page = new FakePage(machine);
    hold(page);
    expect([page.controls.holdsRewind, page.controls.sample().held]).toEqual([true, 0]);
  }
});

test.each(HOLDS)('%s holds rewind only in a menu that allows it', (_, hold) => {
  const held = [false, true].map((rewindsInMenu) => {
    const page = new FakePage();
    Object.assign(page.controls, { enabled: false, rewindsInMenu });
    hold(page);
    page.controls.enabled = rewindsInMenu;
    return page.controls.holdsRewind;
  });
  expect(held).toEqual([false, true]);
});

test('the button that works a menu does so even if it is bound to rewind', () => {
  const page = new FakePage();
  page.controls.apply({ ...DEFAULT_SETTINGS, padBindings: { rewind: ['PadA'] } });
  Object.assign(page.controls, { enabled: false, rewindsInMenu: true });
  new FakePad(page).set('PadA', 1);
  expect([page.menu, page.controls.holdsRewind]).toEqual([['accept'], false]);
});

test.each([
  [0, [], 0],
  [2, ['echo', 'dismiss'], actionBits(['echo'])],
])('a level with %d echoes offers %j', async (echoes, names, held) => {
  const page = new FakePage();
  const { controls } = page;
  controls.observe(startSession(levelOf([FLOOR, cube()], { echoes })).game);
  const { list, touch } = controlsState(controls.scheme, 'cube', await page.labels());
  const shown = [list.map(({ name }) => name), touch[0].buttons.map(({ action }) => action)];
  for (const each of shown)
    expect(each.filter((name) => /rewind|echo|dismiss/.test(name))).toEqual(['rewind', ...names]);
  page.tap('Digit1');
  expect(controls.sample().held).toBe(held);
  controls.sample();
  controls.isDebugging = true;
  page.tap('Digit1');
  expect(controls.sample().held).toBe(0);
});

test('swap is bound, listed and given a button only where there is another machine', async () => {
  const parked = { prefab: 'drone', position: [2, 1, 0], player: { parked: true } } as const;
  for (const others of [[], [parked]]) {
    const page = new FakePage();
    page.controls.observe(startSession([FLOOR, cube(), ...others]).game);
    page.tap('KeyB');
    const [sample, { current }] = [page.controls.sample(), page.controls];
    const offered = [sample.held !== 0, 'swap' in (await page.labels()), current.touch.at(-1)?.action === 'swap'];
    expect(offered).toEqual(Array(3).fill(others.length > 0));
  }
});

test('a key that was already bound to something else does not rewind as well, unless the player asks for both', () => {
  const press = (keyBindings: Record<string, string[]>) => {
    const page = new FakePage();
    page.controls.apply({ ...DEFAULT_SETTINGS, keyBindings });
    page.down('KeyT');
    return [page.controls.sample().held, page.controls.holdsRewind];
  };
  expect(press({ jump: ['KeyT'] })).toEqual([actionBits(['jump']), false]);
  expect(press({ jump: ['KeyT'], rewind: ['KeyT'] })).toEqual([actionBits(['jump']), true]);
});

test("a program's own action named rewind is only its own", () => {
  const mechanics = [{ actions: { rewind: { label: 'Reel in', keys: ['KeyT'] } } }];
  const { rules } = resolveGame({ id: 'own', title: 'Own', mechanics, levels: { one: levelOf([FLOOR, cube()]) } });
  const page = new FakePage('cube', rules);
  const { controls } = page;
  page.down('KeyT');
  expect([controls.holdsRewind, controls.sample().held]).toEqual([false, rules.actions.mask('rewind')]);
  expect(controls.current.touch.filter(({ action }) => action === 'rewind')).toMatchObject([{ label: 'Reel in' }]);
});
