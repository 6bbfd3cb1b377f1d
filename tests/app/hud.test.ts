import { HudFeed } from '../../src/app/hud/feed';
import { FrameRate } from '../../src/app/hud/frame-rate';
import { banner, gauge, readout } from '../../src/app/hud/items';
import { hudItem, machineItem, type Target } from '../../src/app/hud/view';
import { applyPatch } from '../../src/ui/patch';
import { INITIAL_STATE } from '../../src/ui/state';
import { frameOf, hudOf } from '../support/hud';
import { start } from '../support/start';
import { cube, FLOOR, FORWARD } from '../support/trial';

const Draw = () => null;

test('the last of overlapping prompts shows, and the objective outlasts its checkpoint', () => {
  const position = [0, 1, 0] as const;
  const trial = start([
    FLOOR,
    { prefab: 'prompt', position, prompt: { text: 'First' } },
    { prefab: 'prompt', position, prompt: { text: 'Last' } },
    { prefab: 'checkpoint', position, checkpoint: { title: 'Yard', objective: 'Leave' } },
    cube(),
  ]);
  expect(hudOf(trial.idle(2).game)).toMatchObject({ prompt: 'Last', toast: 'Yard', objective: 'Leave' });
  expect(hudOf(trial.play({ ticks: 90, move: FORWARD }).game)).toMatchObject({ prompt: '', objective: 'Leave' });
});

test('a level with no player has no machine and no gauges', () => {
  const hud = [machineItem('cube', { read: () => 1, Draw }), gauge({ label: 'Fuel', icon: 'clock', read: () => 1 })];
  expect(hudOf(start([FLOOR]).game, [{ hud }])).toMatchObject({ machine: '', items: [], prompt: '', objective: '' });
});

test("an item is shown unless it reads undefined or is another machine's", () => {
  const hud = [
    hudItem({ read: () => 0, Draw }),
    hudItem({ read: () => undefined, Draw }),
    machineItem('cube', { read: () => false, Draw }),
    machineItem('other', { read: () => 'other', Draw }),
  ];
  expect(hudOf(start([FLOOR, cube()]).game, [{ hud }]).values).toEqual([0, false]);
});

test("a modal item hides the machine's items, the arrow, the offers and the prompt", () => {
  const { game } = start([
    FLOOR,
    cube([0, 0.5, -4]),
    { prefab: 'prompt', position: [0, 1, -4], prompt: { text: 'Go' } },
  ]).idle(2);
  const offers = [{ control: 'use', label: 'Open' }];
  const hud = [
    machineItem('cube', { read: () => 'gauge', Draw, target: ({ player }) => ({ entity: player, label: 'You' }) }),
    hudItem({ read: () => 'count', Draw, offers: () => offers }),
  ];
  const withPanel = (values?: string) =>
    hudOf(game, [{ hud }, { hud: [hudItem({ modal: true, read: () => values, Draw })] }]);
  expect(withPanel()).toMatchObject({ values: ['gauge', 'count'], pointer: { label: 'You' }, offers, prompt: 'Go' });
  expect(withPanel('panel')).toMatchObject({ values: ['count', 'panel'], pointer: null, offers: [], prompt: '' });
});

test('the last target has the arrow, unless an earlier one has an objective', () => {
  const { game } = start([FLOOR, cube([0, 0.5, -4])]);
  const pointing = (...targets: Partial<Target>[]) =>
    hudOf(
      game,
      targets.map((target) => ({ hud: [hudItem({ target: () => ({ entity: game.player, label: '', ...target }) })] })),
    );
  expect(pointing({ label: 'a' }, { label: 'b' })).toMatchObject({ pointer: { label: 'b' }, objective: '' });
  expect(pointing({ label: 'a', objective: 'Fetch' }, { label: 'b' })).toMatchObject({
    pointer: { label: 'a' },
    objective: 'Fetch',
  });
});

test("an item's state is kept between ticks, for each game apart", () => {
  const counter = hudItem({
    state: () => ({ ticks: 0 }),
    tick: (_, state) => void state.ticks++,
    read: (_, { ticks }) => ticks,
    Draw,
  });
  const feed = new HudFeed([{ hud: [counter] }]);
  const [one, two] = [start([FLOOR]).game, start([FLOOR]).game];
  for (const game of [one, two, one]) feed.tick(game);
  expect([one, two].map((game) => hudOf(game, feed).values)).toEqual([[2], [1]]);
});

test('a gauge and a readout redraw only for a change that can be seen', () => {
  const { game } = start([FLOOR, cube()]);
  let fuel = 0.5;
  const hud = [
    gauge({ label: 'Fuel', icon: 'clock', read: () => fuel }),
    readout({ label: 'Litres', read: () => fuel * 10 }),
  ];
  const feed = new HudFeed([{ hud }]);
  const half = applyPatch(INITIAL_STATE, feed.read(game, frameOf(game)));
  fuel = 0.51;
  expect(applyPatch(half, feed.read(game, frameOf(game)))).toBe(half);
  fuel = 0.999;
  expect(applyPatch(half, feed.read(game, frameOf(game))).items.map(({ values }) => values)).toEqual([0.98, '10']);
});

test('results are read once the game is won', () => {
  const views = [{ results: () => [{ label: 'Coins', value: 3 }] }];
  const trial = start([FLOOR, cube(), { prefab: 'goal', position: [0, 1, 0] }]);
  expect(hudOf(trial.game, views).resultRows).toEqual([]);
  expect(hudOf(trial.idle(2).game, views).resultRows).toEqual([{ label: 'Coins', value: 3 }]);
});

test('the frame rate is an average over uneven frames', () => {
  const rate = new FrameRate();
  for (let frame = 0; frame < 100; frame++) rate.observe(frame % 2 ? 0.01 : 0.03);
  expect(Math.abs(rate.value - 50)).toBeLessThanOrEqual(1);
});

test('a banner shows for its seconds after each change, and again after a restart', () => {
  const trial = start([FLOOR, cube()]);
  let text = 'Wave 1';
  const feed = new HudFeed([{ hud: [banner({ read: () => text, seconds: 1 })] }]);
  const after = (play: () => unknown) => (
    play(),
    feed.tick(trial.game),
    feed.read(trial.game, frameOf(trial.game)).items[0].values
  );
  expect([1, 59, 1].map((ticks) => after(() => trial.idle(ticks)))).toEqual(['Wave 1', 'Wave 1', '']);
  expect([after(() => (text = 'Wave 2')), after(() => trial.idle(60)), after(() => trial.restart())]).toEqual([
    'Wave 2',
    '',
    'Wave 2',
  ]);
});
