// A program's own names win over stock ones, so that a new stock name breaks nobody.
import {
  createWorld,
  defineComponent,
  defineMechanic,
  field,
  prefabs,
  type Level,
  type Mechanic,
  type Script,
  type World,
} from '../../src';
import { CORE_COMPONENTS } from '../../src/components/core';
import { rulesWith } from '../../src/mechanics/stock';
import { PLAYER_PREFABS, STOCK_RULES } from '../support/stock';
import { cube, FLOOR, FORWARD } from '../support/trial';

const levelOf = (...entities: object[]) => ({ format: 1, name: 'Names', entities: [FLOOR, ...entities] }) as Level;

describe('an own component with a stock name', () => {
  const lift = defineComponent({ fields: { force: field.number(1) }, state: { total: field.number(0) } });
  // Typed loosely: declaring it in `OwnComponents` would retype the stock `lift` in every other test.
  const mechanics = [
    {
      components: { lift },
      systems: [
        {
          name: 'lifts',
          with: ['lift'],
          run(ids: number[], { lift }: Record<string, Record<string, number[]>>, dt: number, world: World) {
            for (const id of ids) lift.total[id] += lift.force[id] * dt;
            world.flags.add(`${ids.length} run, ${world.having('lift').length} listed`);
          },
        },
      ],
    },
  ] as unknown as Mechanic[];
  const platform = { prefab: 'lift', name: 'platform', position: [0, 0.2, 0] };
  const walker = { prefab: 'walker', name: 'player', position: [0, 1.5, 0] };
  const level = levelOf(platform, walker, { prefab: 'decor', name: 'wing', position: [9, 1, 0], lift: { force: 3 } });

  test('is what levels and own systems mean, while a stock lift still carries a walker', async () => {
    const [own, stock] = await Promise.all([createWorld(level, { mechanics }), createWorld(levelOf(platform, walker))]);
    for (const world of [own, stock]) world.step(120);
    expect(own.entity('wing')).toMatchObject({
      position: [9, 1, 0],
      components: { lift: { total: expect.closeTo(6) } },
    });
    expect([...own.state.flags]).toEqual(['1 run, 1 listed']);
    expect(own.entity('player').position).toEqual(stock.entity('player').position);
    expect(own.entity('player').position[1]).toBeGreaterThan(2);
  });

  test('is saved and loaded beside the stock one', async () => {
    const world = await createWorld(level, { mechanics });
    world.step(50);
    const loaded = await createWorld(world.save(), { mechanics });
    for (const each of [world, loaded]) each.step(50);
    expect(loaded.report().hash).toBe(world.report().hash);
    expect(loaded.entity('wing').components.lift).toEqual({ force: 3, total: expect.closeTo(5) });
  });

  test('is checked by its own fields', async () => {
    await expect(createWorld(levelOf({ ...platform, lift: { period: 2 } }), { mechanics })).rejects.toThrow(
      'entities[1].lift.period is not a known field',
    );
  });

  const SHADOWABLE = Object.keys(STOCK_RULES.components).filter((name) => !(name in CORE_COMPONENTS));
  const EVERYTHING = [{ components: Object.fromEntries(SHADOWABLE.map((name) => [name, defineComponent({})])) }];
  const THINGS = Object.keys(prefabs).filter((name) => name !== 'model' && !PLAYER_PREFABS.includes(name));
  const PLAY: Script = [
    { ticks: 5, hold: ['fire'] },
    { ticks: 5, hold: ['use'] },
    { ticks: 70, move: FORWARD, hold: ['jump'] },
    { ticks: 1, hold: ['restart'] },
    { ticks: 10 },
  ];

  test('is not given to what a stock system spawns', async () => {
    const spawner = { prefab: 'stray-spawner', position: [0, 0, 0], size: [20, 1, 20] };
    const world = await createWorld(levelOf(spawner), { mechanics: [{ components: { stray: defineComponent({}) } }] });
    world.step(300);
    expect(world.report().entities.map(({ prefab }) => prefab)).toContain('stray');
    expect(world.state.having('stray')).toEqual([]);
  });

  async function play(level: Level, mechanics?: Mechanic[]): Promise<unknown> {
    const world = await createWorld(level, { mechanics });
    world.run(PLAY);
    const { entities, events } = world.report();
    const reloaded = await createWorld(world.save(), { mechanics });
    const loaded = reloaded.report().entities;
    for (const each of [world, reloaded]) each.dispose();
    return { entities, events, loaded };
  }

  test.each([...THINGS.map((thing) => [thing, 'gunner']), ...PLAYER_PREFABS.map((player) => ['crate', player])])(
    'changes nothing for a stock %s and a %s, even if every name is taken',
    async (thing, player) => {
      const level = levelOf(
        { prefab: thing, position: [0, 1.2, 3], ...(['city', 'terrain'].includes(thing) && { size: [200, 9, 200] }) },
        { prefab: 'checkpoint', position: [0, 1, 5] },
        cube([0, 0.9, 0], player),
      );
      expect(await play(level, EVERYTHING)).toEqual(await play(level));
    },
  );
});

test('an own prefab replaces the stock one, and may extend it, but not in the stock prefabs that extend it', async () => {
  const mechanics = [defineMechanic({ prefabs: { block: { extends: 'block', size: [7, 7, 7] } } })];
  const placed = ['block', 'metal'].map((prefab) => ({ prefab, name: prefab, position: [0, 9, 0] }));
  const world = await createWorld(levelOf(...placed), { mechanics });
  expect(world.entity('block')).toMatchObject({ size: [7, 7, 7], components: { collider: {} } });
  expect(world.entity('metal').size).toEqual([1, 1, 1]);
});

test('an own action with a stock name has its own keys, and stock machines still heed it', async () => {
  const mechanics = [
    defineMechanic({
      actions: { jump: { label: 'Hop', keys: ['KeyH'] } },
      systems: [
        {
          name: 'hopping',
          with: ['player'],
          run: (ids, _columns, _dt, world) => void (world.pressed(ids[0], 'jump') && world.flags.add('hopped')),
        },
      ],
    }),
  ];
  expect(rulesWith(mechanics).actions.declared.get('jump')).toMatchObject({ label: 'Hop', keys: ['KeyH'] });
  const world = await createWorld(levelOf(cube()), { mechanics });
  world.run([{ ticks: 10 }, { ticks: 20, hold: ['jump'] }]);
  expect([...world.state.flags]).toEqual(['hopped']);
  expect(world.entity('player').position[1]).toBeGreaterThan(1);
});

test("an own action with the name of one feature's action does not work that feature", async () => {
  const wall = { prefab: 'metal', position: [0, 2, 1.2], size: [4, 4, 1] };
  const clings = async (mechanics) => {
    const world = await createWorld(levelOf({ ...cube(), prefab: 'magnet-cube' }, wall), { mechanics });
    world.run([{ ticks: 30, hold: ['magnet'] }]);
    return world.events.some(({ type }) => type === 'magnet-on');
  };
  const own = defineMechanic({ actions: { magnet: { label: 'Attract' } } });
  expect([await clings([]), await clings([own])]).toEqual([true, false]);
});

test('an own system with a stock name runs as well as the stock one', async () => {
  let runs = 0;
  const mechanics = [defineMechanic({ systems: [{ name: 'drive', with: ['player'], run: () => void runs++ }] })];
  const world = await createWorld(levelOf(cube()), { mechanics });
  world.run([{ ticks: 30, move: FORWARD }]);
  expect(runs).toBe(30);
  expect(world.entity('player').position[2]).toBeGreaterThan(1);
});
