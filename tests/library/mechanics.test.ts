import { createWorld, defineComponent, defineMechanic, field, type Level, type Mechanic, type Script } from '../../src';
import { PHASES, type PlacedSystem } from '../../src/rules/schedule';
import { cube, FLOOR, FORWARD, gunner } from '../support/trial';

const purse = defineComponent({ state: { coins: field.number(0), steps: field.number(0) }, kept: ['coins'] });
const asbestos = defineComponent({ traits: ['fireproof'] });
const treadmill = defineComponent({
  needs: ['collider'],
  traits: ['sliding'],
  fields: { velocity: field.triple([2, 0, 0]), running: field.toggle(true) },
});

declare module '../../src/ecs/registry' {
  interface OwnComponents {
    purse: typeof purse;
    asbestos: typeof asbestos;
    treadmill: typeof treadmill;
  }
}

const levelOf = (...entities: Level['entities']): Level => ({ format: 1, name: 'Own', entities: [FLOOR, ...entities] });
const RESTART: Script = [{ ticks: 1, hold: ['restart'] }];

function system(name: string, rest: Partial<PlacedSystem>): PlacedSystem {
  return { name, with: ['player'], run: () => undefined, ...rest };
}

describe('an own action', () => {
  const horn = defineMechanic({
    actions: { honk: { label: 'Honk', keys: ['KeyH'] } },
    systems: [
      system('honking', {
        run([id], _columns, _dt, world) {
          if (world.held(id, 'honk')) world.emit({ type: 'honk', first: world.pressed(id, 'honk') });
        },
      }),
    ],
  });
  const HONKS = [{ ticks: 2, hold: ['honk'] }, { ticks: 1 }, { ticks: 1, hold: ['honk'] }] as Script;

  test('is held by a script, read by a system, and reported as an own event', async () => {
    const world = await createWorld(levelOf(gunner()), { mechanics: [horn] });
    world.run(HONKS);
    expect(world.report().events).toEqual([
      { tick: 1, type: 'honk', first: true },
      { tick: 2, type: 'honk', first: false },
      { tick: 4, type: 'honk', first: true },
    ]);
  });

  test('is still held, and not pressed again, after a save is loaded', async () => {
    const world = await createWorld(levelOf(gunner()), { mechanics: [horn] });
    world.run(HONKS);
    const loaded = await createWorld(world.save(), { mechanics: [horn] });
    loaded.run(HONKS.slice(-1));
    expect(loaded.events).toEqual([{ tick: 5, type: 'honk', first: false }]);
  });

  test('is unknown to a world that was not given it', async () => {
    const world = await createWorld(levelOf(gunner()));
    expect(() => world.run(HONKS)).toThrow(/hold\[0\] must be one of .* but is "honk"/);
  });
});

describe('the order of systems', () => {
  async function orderOf(...groups: [string, Partial<PlacedSystem>][][]): Promise<string[]> {
    const ran: string[] = [];
    const mechanics = groups.map((group): Mechanic => ({
      systems: group.map(([name, place]) => system(name, { ...place, run: () => void ran.push(name) })),
    }));
    (await createWorld(levelOf(), { mechanics })).step();
    return ran;
  }

  test('follows the phases, whatever order they are listed in', async () => {
    const places = PHASES.flatMap((phase) =>
      ['before', 'during', 'after'].map((side): [string, object] => [`${side} ${phase}`, { [side]: phase }]),
    );
    const ran = await orderOf([['last', {}], ...places.toReversed()]);
    expect(ran).toEqual([...places.map(([name]) => name), 'last']);
  });

  test('is that of the list among those with one place, and may name an earlier own system', async () => {
    const ran = await orderOf(
      [
        ['c', { after: 'doors' }],
        ['a', { before: 'doors' }],
      ],
      [
        ['e', { after: 'doors' }],
        ['b', { before: 'doors' }],
        ['d', { after: 'c' }],
      ],
    );
    expect(ran).toEqual(['a', 'b', 'c', 'd', 'e']);
  });

  test('has a character moved between `before` and `after` collision', async () => {
    const seen: number[] = [];
    const run: PlacedSystem['run'] = ([id], { position }) => void seen.push(position.z[id]);
    const systems = [system('early', { before: 'collision', run }), system('late', { after: 'collision', run })];
    const world = await createWorld(levelOf(gunner()), { mechanics: [{ systems }] });
    world.run([{ ticks: 1, move: FORWARD }]);
    expect(seen).toEqual([0, expect.closeTo(world.entity('player').position[2], 5)]);
    expect(seen[1]).toBeGreaterThan(0);
  });
});

test('`setup` and `atStart` run as a level starts and restarts, and at no other tick', async () => {
  const calls: string[] = [];
  const run: PlacedSystem['run'] = (_ids, _columns, dt) => void calls.push(dt === 0 ? 'run with dt 0' : 'run');
  const systems = [
    system('a', { setup: (ids) => void calls.push(`setup of ${ids.length}`), run }),
    system('b', { atStart: true, run }),
  ];
  const world = await createWorld(levelOf(gunner()), { mechanics: [{ systems }] });
  expect(calls.splice(0)).toEqual(['setup of 1', 'run with dt 0']);
  world.step();
  expect(calls.splice(0)).toEqual(['run', 'run']);
  world.run(RESTART);
  expect(calls.splice(0)).toEqual(['setup of 1', 'run with dt 0']);
});

test('a checkpoint keeps the `kept` fields for a restart, through a save too, and no others', async () => {
  const earning = system('earning', {
    with: ['purse'],
    after: 'control',
    run(ids, { purse }) {
      for (const id of ids) purse.steps[id] = ++purse.coins[id];
    },
  });
  const mechanics = [defineMechanic({ components: { purse }, systems: [earning] })];
  const level = levelOf(gunner(undefined, { purse: {} }), { prefab: 'checkpoint', position: [0, 0.9, 4] });
  const world = await createWorld(level, { mechanics });
  world.run([{ ticks: 90, move: FORWARD }]);
  const reached = world.events.find(({ type }) => type === 'checkpoint')?.tick;
  expect(reached).toBeLessThan(90);
  for (const each of [await createWorld(world.save(), { mechanics }), world]) {
    each.run(RESTART);
    expect(each.entity('player').components.purse).toEqual({ coins: reached, steps: 0 });
    expect([...each.state.flags]).toEqual([]);
  }
});

describe('a trait of an own component', () => {
  const components = { asbestos, treadmill };

  test('is heeded by the engine', async () => {
    const crate = { prefab: 'crate', position: [0, 0.5, 0] } as const;
    const level = levelOf(
      { prefab: 'furnace', position: [0, 1, 0], size: [9, 2, 9] },
      { ...crate, name: 'plain' },
      { ...crate, name: 'lined', position: [2, 0.5, 0], asbestos: {} },
    );
    const world = await createWorld(level, { mechanics: [{ components }] });
    world.step(5);
    expect(world.events.filter(({ type }) => type === 'burned')).toMatchObject([{ target: 'plain' }]);
  });

  test('gives stock features its fields', async () => {
    const level = levelOf(
      { prefab: 'block', position: [0, 0.5, 0], size: [20, 1, 20], treadmill: {} },
      gunner([0, 1.9, 0]),
    );
    const world = await createWorld(level, { mechanics: [{ components }] });
    world.step(60);
    expect(world.entity('player').position[0]).toBeCloseTo(2, 0);
  });

  test('selects entities, stock ones too, for as long as they have the component', async () => {
    let selected: string[] = [];
    const listing = system('listing', {
      with: ['sliding'],
      run: (ids, _columns, _dt, world) => void (selected = ids.map((id) => world.targetOf(id))),
    });
    const level = levelOf(
      { prefab: 'block', name: 'own', position: [5, 1, 0], treadmill: {} },
      { prefab: 'conveyor', position: [9, 1, 0] },
      cube(),
    );
    const world = await createWorld(level, { mechanics: [{ components, systems: [listing] }] });
    world.step();
    expect(selected).toEqual(['own', 'conveyor']);
    world.state.detach(world.entity('own').id, 'treadmill');
    world.step();
    expect(selected).toEqual(['conveyor']);
  });
});

test("a number of a program's own is saved wherever a system has taken it, and its range binds only levels", async () => {
  const purse = defineComponent({
    fields: { gold: field.number(0, { min: 0, whole: true }), aim: field.triple([0, 0, 0], { max: 1 }) },
    state: { debt: field.number(0) },
    kept: ['debt'],
  });
  const mechanics = [defineMechanic({ components: { purse } })];
  const entities = [
    { prefab: 'cube', name: 'player', position: [0, 0, 0], purse: {} },
    { prefab: 'checkpoint', position: [0, 0, 0] },
  ];
  const world = await createWorld({ format: 1, name: 'Rich', entities }, { mechanics });
  const [{ gold, debt, aim }, { id }] = [world.state.columns.purse, world.entity('player')];
  [gold[id], debt[id], aim.x[id]] = [-0.5, -5e30, 2e6];
  world.step();
  const loaded = await createWorld(world.save(), { mechanics });
  expect(loaded.entity('player').components.purse).toEqual({ gold: -0.5, debt: -5e30, aim: [2e6, 0, 0] });
  const poor = { format: 1, name: 'Poor', entities: [{ ...entities[0], purse: { gold: -1 } }] };
  await expect(createWorld(poor, { mechanics })).rejects.toThrow('gold must be at least 0');
  for (const each of [world, loaded]) each.dispose();
});
