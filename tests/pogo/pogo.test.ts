// A sixth machine, which no file in src knows of. Its two halves are also the recipes in docs/architecture.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputState } from '../../src/app/controls/control-state';
import { ScreenView } from '../../src/app/display/screen-view';
import { Session } from '../../src/app/session/session';
import { SoundCatalog } from '../../src/audio/catalog';
import { parseReplay, writeReplay } from '../../src/formats/replay/replay';
import { finish } from '../../src/math/task';
import { rulesWith } from '../../src/mechanics/stock';
import { Appearances } from '../../src/render/appearances';
import { playUntilOver } from '../../src/sim/pilot';
import { Playback } from '../../src/sim/replay/playback';
import { STOCK_VIEWS } from '../../src/views';
import { FakeFinger } from '../input/fake-devices';
import { FakePage } from '../input/fake-page';
import { sharedHavok } from '../support/havok';
import { hudOf } from '../support/hud';
import { checkLevel } from '../support/stock';
import { pogoMechanic } from './mechanic';
import { pogoView } from './view';

const rules = rulesWith([pogoMechanic]);
const views = [...STOCK_VIEWS, pogoView];
const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };
const HIGH_GOAL = {
  format: 1,
  name: 'High goal',
  entities: [
    { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
    { prefab: 'goal', position: [0, 5.5, 0] },
    { prefab: 'pogo', name: 'player', position: [0, 0.8, 0] },
  ],
  route: [{ steps: [{ do: 'bounce' }] }],
};

const running: Session[] = [];
afterEach(() => running.splice(0).forEach(({ game }) => game.dispose()));

async function start() {
  const session = new Session({
    havok: await sharedHavok(),
    level: checkLevel(HIGH_GOAL, 'pogo', rules),
    rules,
    views,
  });
  running.push(session);
  const page = new FakePage('', rules, views);
  const view = new ScreenView(page.controls);
  view.cut(session);
  const play = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) session.step(page.controls.sample());
  };
  return { session, game: session.game, page, view, play };
}

test('its key winds it up, its gauge shows that, and letting go is heard and wins', async () => {
  const { game, page, play } = await start();
  expect(game.machine.name).toBe('pogo');
  page.down('KeyB');
  play(30);
  expect(hudOf(game, [pogoView]).values).toEqual([0.5]);
  play(30);
  page.up('KeyB');
  play(1);
  const catalog = new SoundCatalog(views);
  expect(catalog.tickCues(game.world, 1 / 60).map(({ sound }) => sound)).toEqual(['boing']);
  expect(Math.max(...finish(catalog.sounds.get('boing').recipe()).map(Math.abs))).toBeCloseTo(0.4);
  play(60);
  expect(game.world.outcome).toBe('won');
});

test('it has its own camera, shape and touch button', async () => {
  const { session, game, page, view, play } = await start();
  const { position, pitch } = view.update(session, 'player', LENS, 0, false).viewpoint;
  expect([position, pitch]).toEqual([{ x: 0, y: 3.8, z: -7 }, -20]);
  expect(new Appearances(views).partsOf(game.world, game.player)).toHaveLength(2);
  FakeFinger.on(page, 'spring');
  play(6);
  expect(inputState(page.controls).buttons).toContainEqual(
    expect.objectContaining({ action: 'spring', label: 'Spring' }),
  );
  expect(game.world.columns.pogo.charge[game.player]).toBeCloseTo(0.1);
});

test('the autopilot wins with its own step, and the replay of that plays back and has its ghost', async () => {
  const [{ session }, { game }] = [await start(), await start()];
  playUntilOver(session.game, session.autopilot, undefined, (intent) => session.step(intent));
  const replay = parseReplay(writeReplay(session.recorder.replay()), 'replay');
  expect([replay.outcome, replay.track.machines[0].name]).toEqual(['won', 'pogo']);
  const playback = new Playback(replay);
  playUntilOver(game, playback, undefined, (intent) => {
    game.step(intent);
    expect(playback.compare(game)).toBeUndefined();
  });
  expect(game.world.outcome).toBe('won');
});

test.each(['mechanic', 'view'])('docs/architecture.md shows this %s', (half) => {
  const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');
  const code = read(`${half}.ts`)
    .replace(/^import .*\n+/gm, '')
    .replace('../../src/', '../');
  expect(read('../../docs/architecture.md')).toContain(code);
});
