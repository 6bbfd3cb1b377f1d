import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { withOwnViews } from '../../src/app/own-views';
import { SoundCatalog } from '../../src/audio/catalog';
import { defineComponent } from '../../src/ecs/component';
import { number } from '../../src/ecs/field';
import { rulesWith } from '../../src/mechanics/stock';
import { Particles } from '../../src/render/effects/particles';
import { PRESETS } from '../../src/render/presets';
import { STOCK_VIEWS } from '../../src/views';
import { sharedHavok } from '../support/havok';
import { nearEach, Picture } from '../support/picture';
import { start } from '../support/start';
import { checkLevel, STOCK_RULES } from '../support/stock';
import { cube, FLOOR, Trial } from '../support/trial';

const running = [];
afterEach(() => running.splice(0).forEach(({ game }) => game.dispose()));

/** A level with one system of its own, which runs whatever `next` is given, once. */
async function own(entities, view = {}, mechanic = {}) {
  const due = [];
  const rules = rulesWith([
    {
      components: { coin: defineComponent({}), counter: defineComponent({ fields: { coins: number(7) } }) },
      systems: [{ name: 'own', with: ['player'], run: (_ids, _columns, _dt, world) => due.shift()?.(world) }],
      ...mechanic,
    },
  ]);
  const level = checkLevel(
    { format: 1, name: 'Own', entities: [FLOOR, cube([0, 0.5, -9]), ...entities] },
    'own',
    rules,
  );
  const trial = new Trial(await sharedHavok(), level, undefined, undefined, rules);
  running.push(trial);
  const views = withOwnViews(STOCK_VIEWS, [view], rules);
  const next = (change) => (due.push(change), trial.idle(1));
  return { trial, world: trial.world, views, next, show: () => Picture.of(trial, PRESETS.basic, views) };
}

const COIN = { prefab: 'block', name: 'coin', position: [5, 3, 0], coin: {} };
const box = ({ scene }) =>
  Object.assign(CreateBox('mine', {}, scene), { material: new StandardMaterial('mine', scene) });

describe('meshes', () => {
  test('one is posed between ticks, in place of the shape, and its hook keeps game time', async () => {
    const times = [];
    const coin = (context) => ({ mesh: box(context), update: ({ seconds }) => times.push(seconds) });
    const { show } = await own([{ ...COIN, velocity: [60, 0, 0] }], { meshes: { coin } });
    const picture = (await show()).draw().play(2);
    picture.poses.alpha = 0.5;
    picture.draw();
    expect(picture.meshes(/mine/)[0].getAbsolutePosition().asArray()).toEqual(nearEach([6.5, 3, 0]));
    expect(picture.meshes(/,box,concrete/)).toEqual([]);
    expect(times).toEqual(nearEach([0, 1.5 / 60], 6));
  });

  test('they come and go with their entities and over a restart, and leave no material behind', async () => {
    const { trial, next, show } = await own([COIN], { meshes: { coin: box } });
    const picture = await show();
    const left = () => [
      picture.draw().meshes(/mine/),
      picture.stage.scene.materials.filter(({ name }) => name === 'mine'),
    ];
    const counts = () => left().map(({ length }) => length);
    expect(counts()).toEqual([1, 1]);
    next((world) => [1, 2].map((x) => world.spawn({ ...COIN, name: undefined, position: [x, 3, 0] })));
    expect(counts()).toEqual([3, 3]);
    next((world) => world.destroy(trial.all('coin')[0]));
    expect(counts()).toEqual([2, 2]);
    picture.play(1, { hold: ['restart'] });
    expect(counts()).toEqual([1, 1]);
  });

  test("a component with a stock one's name is the program's own, there and in the world that it is given", async () => {
    const seen = [];
    const counter = (context) => (seen.push(context.world.columns.counter.coins[context.id]), box(context));
    const { show } = await own([{ ...COIN, counter: {} }], { meshes: { counter } });
    (await show()).draw();
    expect(seen).toEqual([7]);
  });
});

describe('what is spawned', () => {
  const PLACED = ['model', 'stray-spawner', 'city', 'terrain', 'walker', 'empty-walker', 'stray'];
  const hasLayer = (values) =>
    STOCK_VIEWS.some(({ layers = [] }) =>
      layers.some((each) => each.with?.some((name) => name !== 'player' && name in values)),
    );
  const layered = [...STOCK_RULES.prefabs].filter(([name, values]) => !PLACED.includes(name) && hasLayer(values));

  test('a stock prefab that no layer was made for asks for a new stage, which is ready for it', async () => {
    const trial = start([FLOOR, cube()]);
    const { stage } = await Picture.of(trial);
    expect([stage.outgrownBy(trial.world), layered.length > 10]).toEqual([undefined, true]);
    for (const [prefab] of layered) {
      const id = trial.world.spawn({ prefab, position: [9, 9, 9] });
      expect([prefab, stage.outgrownBy(trial.world)?.length > 0]).toEqual([prefab, true]);
      trial.world.destroy(id);
      trial.idle(1);
    }
    for (const prefab of ['plate', 'spotlight']) trial.world.spawn({ prefab, position: [9, 9, 9] });
    expect(stage.outgrownBy(trial.world)).toEqual(['plate', 'cable', 'spotlight']);
    expect((await Picture.of(trial)).stage.outgrownBy(trial.world)).toBeUndefined();
  });

  test("the program's own prefabs are expected from the start", async () => {
    const { world, next, show } = await own(
      [],
      {},
      { prefabs: { pad: { extends: 'plate' }, beam: { extends: 'spotlight' } } },
    );
    const { stage } = await show();
    next(() => ['pad', 'beam'].map((prefab) => world.spawn({ prefab, position: [0, 0, 0] })));
    expect(stage.outgrownBy(world)).toBeUndefined();
  });

  test('a lamp lights the scenery until it goes, and so does one in a save', async () => {
    const trial = start([{ ...FLOOR, size: [8, 1, 8] }, cube()]);
    const picture = await Picture.of(trial);
    const brightest = () =>
      Math.max(
        ...picture
          .draw()
          .draw()
          .meshes(/concrete/)
          .flatMap((mesh) => {
            const baked = mesh.getVerticesData('baked');
            return [...mesh.getIndices()].slice(0, mesh.subMeshes[0].indexCount).map((i) => baked[4 * i]);
          }),
      );
    expect(brightest()).toBe(0);
    trial.world.spawn({ prefab: 'lamp', position: [0, 1, 0] });
    const save = trial.game.save();
    expect(brightest()).toBeGreaterThan(0.5);
    picture.play(1, { hold: ['restart'] });
    expect(brightest()).toBe(0);
    trial.game.load(save);
    expect(brightest()).toBeGreaterThan(0.5);
  });

  test('a block that was spawned and one that was destroyed are so after a load, and not after a restart', async () => {
    const trial = start([FLOOR, cube(), { prefab: 'block', name: 'old', position: [0, 5, 0] }]);
    const picture = await Picture.of(trial);
    const top = () => picture.draw().span(/concrete/, 'y')[1];
    trial.world.destroy(trial.all('old')[0]);
    trial.world.spawn({ prefab: 'block', position: [0, 3, 0] });
    const save = picture.play(1).trial.game.save();
    const tops = [top(), (picture.play(1, { hold: ['restart'] }), top())];
    trial.game.load(save);
    picture.stage.forget();
    expect([...tops, top()]).toEqual(nearEach([3.5, 5.5, 3.5]));
  });
});

describe('events', () => {
  const answered = STOCK_VIEWS.flatMap(({ cues, particles }) => Object.keys({ ...cues, ...particles }));

  test("one with any stock type's name, or none, and with no fields or wrong ones, harms nothing", async () => {
    const launcher = { prefab: 'launcher', position: [9, 0, 0] };
    const { world, views, next, show } = await own([launcher]);
    const [picture, catalog] = [await show(), new SoundCatalog(views)];
    for (const fields of [{}, { point: 5, target: null }, { point: { x: 1, y: 2, z: 3 } }]) {
      next((now) =>
        [...answered, 'impact', 'burned', 'novel', 'toString'].forEach((type) => now.emit({ type, ...fields })),
      );
      picture.stage.tick(world, 1 / 60);
      picture.draw();
      const points = catalog.tickCues(world, 1 / 60).flatMap(({ point }) => point ?? []);
      expect(points.every(Number.isFinite)).toBe(true);
    }
  });

  test('a burst and a cue are at the point, in either form, and else at the player', async () => {
    const view = { particles: { found: { color: '#ffffff', count: 1 } }, cues: { found: 'bell' } };
    const { world, views, next } = await own([], view);
    next((now) => [[1, 2, 3], { x: 4, y: 5, z: 6 }, undefined].forEach((point) => now.emit({ type: 'found', point })));
    const particles = new Particles(views, 1);
    particles.tick(world, 0);
    expect(particles.pool.particles.slice(-3).map(({ position }) => position.z)).toEqual(nearEach([3, 6, -9]));
    const cues = new SoundCatalog(views).tickCues(world, 1 / 60).filter(({ sound }) => sound === 'bell');
    expect(cues.map(({ point }) => point)).toEqual([[1, 2, 3], [4, 5, 6], undefined]);
  });
});

test("a mechanic's material may be named by a renderable and by a face, and no other may", async () => {
  const faced = (material) => [{ ...FLOOR, renderable: { material }, faces: { top: { material } } }];
  await own(faced('tiles'), {}, { materials: ['tiles'] });
  await expect(own(faced('tile'), {}, { materials: ['tiles'] })).rejects.toThrow(
    /renderable.material.*"tiles"[^]*faces.top.material.*"tiles"/,
  );
});

describe('mistakes', () => {
  const cause = new Error('no such thing');
  const fail = () => {
    throw cause;
  };

  test.each([
    ['meshes.coin', { meshes: { coin: fail } }],
    ['meshes.coin.update', { meshes: { coin: (context) => ({ mesh: box(context), update: fail }) } }],
    ['layers[0].make', { layers: [{ make: async () => fail() }] }],
    ['layers[0].draw', { layers: [{ make: () => ({ draw: fail }) }] }],
    ['particles.found', { particles: { found: fail } }],
  ])('an exception in %s names it and keeps its cause', async (part, view) => {
    const { world, next, show } = await own([COIN], view);
    next((now) => now.emit({ type: 'found' }));
    const drawn = show().then((picture) => picture.draw().stage.tick(world, 0));
    await expect(drawn).rejects.toMatchObject({ message: `The view's ${part} failed: no such thing`, cause });
  });

  test.each([
    [{ mesh: {} }, 'view: mesh is not a known field; did you mean "meshes"?'],
    [{ meshes: { con: fail } }, 'view: meshes names an unknown component, "con"; did you mean "coin"?'],
    [
      { sounds: { ding: 'ding.wav' }, cues: { found: 'dign' } },
      'cues.found names an unknown sound, "dign"; did you mean "ding"?',
    ],
    [{ particles: { found: { color: 'red' } } }, 'particles.found.color must be a colour'],
    [{ materials: { tiles: { image: 'a.png', metres: 0 } } }, 'materials.tiles.metres must be more than 0'],
  ])('%j is refused', async (view, message) => {
    await expect(own([], view)).rejects.toThrow(message);
  });

  test('the stock views would pass as a program’s own', () => {
    // Only the stock actions have shared controls.
    const views = STOCK_VIEWS.map((view) =>
      Object.fromEntries(Object.entries(view).filter(([part]) => part !== 'sharedControls')),
    );
    expect(withOwnViews([], views, STOCK_RULES)).toHaveLength(STOCK_VIEWS.length);
  });
});
