import { controlsState } from '../../src/app/controls/control-state';
import { Rebinder } from '../../src/app/controls/rebinder';
import { defineComponent } from '../../src/ecs/component';
import { contentsOf } from '../../src/formats/contents';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { resolveGame } from '../../src/mechanics/stock';
import { STOCK_VIEWS } from '../../src/views';
import { sharedHavok } from '../support/havok';
import { GAME, newGame } from '../support/stock';
import { FakePage } from './fake-page';

const BALL = { prefab: 'ball', player: {} };
const DASH = { actions: { dash: { label: 'Dash', keys: ['KeyK'] } } };
const kite = (machine = {}, actions = {}) => ({
  components: { kite: defineComponent({ fields: {} }) },
  actions: { tug: { label: 'Tug', keys: ['KeyT'] }, ...actions },
  machines: { kite: { with: 'kite', ...machine } },
});

/** A game with a level for each list of placements, as it is played in the first machine that it offers. */
function play(levels: object[][], mechanics: object[] = [], canDebug = false) {
  const levelOf = (things: object[]) => ({
    format: 1,
    name: 'Level',
    entities: things.map((thing, index) => ({ position: [3 * index, 1, 0], ...thing })),
  });
  const game = resolveGame({ id: 'own', title: 'Own', mechanics, levels: { ...levels.map(levelOf) } });
  const page = new FakePage('', game.rules, STOCK_VIEWS, { contents: contentsOf(game), canDebug });
  const { controls } = page;
  controls.takeOver(controls.scheme.machines[0], 0);
  const rebinder = new Rebinder({
    scheme: () => controls.scheme,
    settings: () => DEFAULT_SETTINGS,
    labelOf: (code) => code,
  } as ConstructorParameters<typeof Rebinder>[0]);
  return {
    game,
    page,
    controls,
    shown: async () => controlsState(controls.scheme, controls.machine, await page.labels()),
    tabs: () => Object.fromEntries(rebinder.state.groups.map(({ id, rows }) => [id, rows.map(({ name }) => name)])),
    buttons: () => controls.current.touch.flatMap(({ action, top }) => (top ? [] : action)),
    pad: (action: string) => controls.scheme.mapOf(DEFAULT_SETTINGS, 'padBindings', controls.machine).get(action),
  };
}

test('a player that is no machine shows moving, looking and its own action, and nothing of any machine', async () => {
  const { shown, tabs, buttons } = play([[BALL]], [DASH]);
  const { list, toggles, touch } = await shown();
  expect(list.map(({ name }) => name)).toEqual([
    'move',
    'look',
    'dash',
    'rewind',
    'quick-save',
    'quick-load',
    'restart',
    'pause',
  ]);
  expect([toggles, touch.length, buttons()]).toEqual([[], 1, ['dash']]);
  expect(Object.keys(tabs())).toEqual(['bindings']);
  expect(tabs().bindings.slice(0, 2)).toEqual(['dash', 'forward']);
});

test("an own action's key no longer works the stock command", () => {
  const { page, controls } = play([[BALL]], [DASH]);
  page.tap('KeyK');
  expect([page.commands, controls.sample().held]).toEqual([[], controls.scheme.actions.mask('dash')]);
});

test('each kind of player in any level has a tab', () => {
  const tabs = play([[BALL], [{ prefab: 'drone' }]], [DASH]).tabs();
  expect(Object.keys(tabs)).toEqual(['shared', 'drone', 'player']);
  expect(tabs.player).toEqual(['dash']);
});

test.each([
  [[{ prefab: 'cube' }], ['jump', 'flashlight'], []],
  [[{ prefab: 'cube', magnet: {} }], ['jump', 'flashlight', 'magnet'], ['toggleMagnet']],
  [[{ prefab: 'walker' }], ['jump', 'fire', 'slow'], ['toggleSlow']],
  [[{ prefab: 'walker' }, { prefab: 'crate' }], ['jump', 'fire', 'use', 'slow'], ['toggleSlow']],
  [[{ prefab: 'walker', hands: null, kick: null }], ['jump'], []],
])('%j has the buttons %j and the toggles %j', async (things, actions, toggles) => {
  const { buttons, shown } = play([things]);
  expect([buttons(), (await shown()).toggles.map(({ setting }) => setting)]).toEqual([actions, toggles]);
});

test('what a system spawns brings its controls with it', async () => {
  const { game: own, controls, buttons } = play([[{ prefab: 'walker' }]]);
  const game = newGame(await sharedHavok(), own.levels[0].data, 1, undefined, own.rules);
  const { scheme } = controls;
  controls.observe(game);
  expect(controls.scheme).toBe(scheme);
  game.world.spawn({ prefab: 'crate', position: [5, 0, 0] });
  controls.observe(game);
  expect(buttons()).toContain('use');
  controls.observe({
    world: game.world,
    level: game.level,
    player: game.world.spawn({ prefab: 'drone', position: [9, 0, 0] }),
  });
  expect(controls.scheme.machines).toEqual(['walker', 'drone']);
  game.dispose();
});

describe("a program's machine", () => {
  const onBall = [[{ ...BALL, kite: {} }]];

  test("has its mechanic's actions, even one with a standard name", () => {
    const { buttons, pad, controls } = play(onBall, [kite({}, { fire: { label: 'Shoot', keys: ['MouseLeft'] } })]);
    expect([buttons(), pad('fire'), controls.current.armed]).toEqual([['tug', 'fire'], ['PadRT'], true]);
  });

  test('has the stock actions that it lists', () => {
    expect(play(onBall, [kite({ actions: ['jump'] })]).buttons()).toEqual(['jump', 'tug']);
  });

  test('has the actions of the stock machine that it also is', () => {
    expect(play([[{ prefab: 'cube', kite: {} }]], [kite()]).buttons()).toEqual(['jump', 'flashlight', 'tug']);
  });

  test('cannot list an action that there is not', () => {
    expect(() => play(onBall, [kite({ actions: ['jmup'] })])).toThrow('machines.kite.actions names an unknown action');
  });
});

test('own actions are given gamepad buttons that their machines leave free', () => {
  const actions = {
    one: { label: '1' },
    two: { label: '2', pad: ['PadB'] },
    three: { label: '3' },
    no: { label: '', pad: [] },
  };
  const padsOn = (player: object) => Object.keys(actions).map(play([[player]], [{ actions }]).pad);
  expect(padsOn(BALL)).toEqual([['PadA'], ['PadB'], ['PadRB'], []]);
  expect(padsOn({ prefab: 'cube' })).toEqual([['PadRB'], ['PadB'], ['PadLB'], []]);
});

test.each([
  [true, ['debug', 'teleport-1', 'win', 'lose']],
  [false, []],
])('with canDebug %s the debug keys give %j', async (canDebug, commands) => {
  const { page, shown, tabs, controls } = play([[BALL]], [], canDebug);
  controls.apply({ ...DEFAULT_SETTINGS, keyBindings: { debug: ['KeyB'] } });
  for (const code of ['KeyB', 'Digit1', 'Digit9', 'Digit0']) page.tap(code);
  expect(page.commands).toEqual(commands);
  const rows = [(await shown()).list.map(({ name }) => name), tabs().bindings];
  expect(rows.map((names) => names.includes('debug'))).toEqual([canDebug, canDebug]);
});

test('a game whose levels cannot be seen in advance offers every machine', () => {
  const { scheme } = new FakePage('cube', GAME.rules, STOCK_VIEWS, { contents: contentsOf(GAME) }).controls;
  expect(scheme.machines).toEqual(['cube', 'walker', 'drone', 'gunner', 'ship']);
});
