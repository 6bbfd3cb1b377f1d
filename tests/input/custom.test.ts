import { controlsState, inputState } from '../../src/app/controls/control-state';
import { Rebinder } from '../../src/app/controls/rebinder';
import { ScreenView } from '../../src/app/display/screen-view';
import { Director } from '../../src/camera/director';
import { Poses } from '../../src/camera/poses';
import type { CameraView } from '../../src/camera/view';
import { defineComponent } from '../../src/ecs/component';
import { DEFAULT_SETTINGS, type Settings } from '../../src/formats/settings';
import type { ControlsView } from '../../src/input/view';
import { rulesWith } from '../../src/mechanics/stock';
import type { Mechanic } from '../../src/rules/mechanic';
import { splitPrompt } from '../../src/ui/text';
import { STOCK_VIEWS } from '../../src/views';
import { sharedHavok } from '../support/havok';
import { checkLevel, newGame } from '../support/stock';
import { FakeFinger } from './fake-devices';
import { FakePage } from './fake-page';

function heldAfter(page: FakePage, press: () => void): string[] {
  press();
  const [{ held }] = [page.controls.sample(), page.controls.sample()];
  const { actions } = page.controls.scheme;
  return actions.names.filter((name) => held & actions.mask(name));
}

describe("a program's action with no view, on a stock machine", () => {
  const rules = rulesWith([{ actions: { dash: { label: 'Dash', keys: ['KeyF'] } } }]);
  let page: FakePage;
  beforeEach(() => void (page = new FakePage('cube', rules)));

  test('takes its key from the stock action, which keeps its other', async () => {
    expect(['KeyF', 'KeyN'].map((code) => heldAfter(page, () => page.tap(code)))).toEqual([['dash'], ['flashlight']]);
    expect(splitPrompt('{dash}{flashlight}', await page.labels())).toEqual([['F'], ['N']]);
  });

  test('is on the pause screen and has a touch button', async () => {
    expect(heldAfter(page, () => FakeFinger.on(page, 'dash').lift())).toEqual(['dash']);
    const keys = await page.labels('touch');
    expect(keys.dash).toEqual([['Touch button Dash']]);
    expect(controlsState(page.controls.scheme, 'cube', keys).list).toContainEqual({ name: 'dash', label: 'Dash' });
    expect(inputState(page.controls).buttons.at(-1)).toMatchObject({ action: 'dash', label: 'Dash' });
  });

  test('can be rebound, which gives the key back', () => {
    let settings: Settings = DEFAULT_SETTINGS;
    const rebinder = new Rebinder({
      page: page.window as unknown as Window,
      pads: page.controls.pads,
      scheme: () => page.controls.scheme,
      settings: () => settings,
      change: (patch) => page.controls.apply((settings = { ...settings, ...patch })),
      labelOf: (code) => code,
      onChange: () => undefined,
    });
    const row = rebinder.state.groups.find(({ id }) => id === 'cube')!.rows.at(-1)!;
    expect(row).toMatchObject({ label: 'Dash', keyBindings: [{ cap: 'KeyF', clashes: [] }] });
    rebinder.begin({ ...row, side: 'keyBindings', slot: 0 });
    page.down('KeyB', { bubbles: true });
    page.tap('Tab');
    expect(settings.keyBindings).toEqual({ dash: ['KeyB'] });
    expect(['KeyB', 'KeyF'].map((code) => heldAfter(page, () => page.tap(code)))).toEqual([['dash'], ['flashlight']]);
  });
});

test('pause gives up one key but never its last button', () => {
  const page = new FakePage(
    'cube',
    rulesWith([{ actions: { map: { label: 'Map', keys: ['KeyP'], pad: ['PadMenu'] } } }]),
  );
  const played = page.controls.scheme.playedMap(DEFAULT_SETTINGS, 'cube');
  expect(played.get('pause')).toEqual(['Escape', 'PadMenu']);
});

test.each(['pause', 'forward', 'zoom-in', 'win', 'move', 'stick'])('an action cannot be called %s', (name) => {
  expect(() => rulesWith([{ actions: { [name]: { label: 'Mine' } } }])).toThrow(`actions.${name}`);
});

describe("a program's machine", () => {
  const rules = rulesWith([
    {
      components: { kite: defineComponent({ fields: {} }) },
      actions: { tug: { label: 'Tug', keys: ['Space'] } },
      machines: { kite: { with: 'kite' } },
    } as unknown as Mechanic,
  ]);
  const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };

  async function fly(...own: (CameraView & ControlsView)[]) {
    const entities = [{ prefab: 'cube', position: [0, 5, 0], kite: {} }];
    const level = checkLevel({ format: 1, name: 'Kite', entities }, 'kite', rules);
    const game = newGame(await sharedHavok(), level, 1, undefined, rules);
    const views = [...STOCK_VIEWS, ...own];
    const [page, director] = [new FakePage('', rules, views), new Director(game, new Poses(game.world), views)];
    const view = new ScreenView(page.controls);
    view.cut({ game, director });
    const { viewpoint } = view.update({ game, director }, 'player', LENS, 0, false);
    game.dispose();
    return { page, viewpoint };
  }

  test("with no view gets the orbit and its mechanic's action, which other machines do not", async () => {
    const { page, viewpoint } = await fly();
    expect(viewpoint.position.z).toBeLessThan(-5);
    expect(heldAfter(page, () => page.tap('Space'))).toEqual(['tug']);
    page.controls.takeOver('cube', 0);
    expect(page.controls.current.actions).not.toHaveProperty('tug');
    expect(heldAfter(page, () => page.tap('Space'))).toContain('jump');
  });

  test('with a view gets its own camera, toggle and icon', async () => {
    const above = { position: { x: 0, y: 30, z: 0 }, yaw: 0, pitch: -89 };
    const { page, viewpoint } = await fly({
      cameras: { kite: () => ({ pitchRange: [-10, 10], shoot: (_id, { lens }) => ({ viewpoint: above, lens }) }) },
      controls: {
        kite: {
          actions: { tug: 'Pull' },
          toggle: { action: 'tug', setting: 'togglePull' },
          touch: [{ action: 'tug', label: 'Pull', icon: 'M4 4 20 20' }],
        },
      },
    });
    expect([viewpoint, page.controls.look.pitchRange]).toEqual([above, [-10, 10]]);
    const keys = await page.labels('touch');
    expect(keys.tug).toEqual([['Touch M4%204%2020%2020 Pull']]);
    expect(controlsState(page.controls.scheme, 'kite', keys).toggles.at(-1)).toEqual({
      setting: 'togglePull',
      label: 'Toggle pull',
    });
  });
});
