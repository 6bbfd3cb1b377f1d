// What a program's own systems can do with physics.
import { getVector, setVector } from '../../src/ecs/field';
import { vector, type Triple } from '../../src/math/vector';
import { rulesWith } from '../../src/mechanics/stock';
import type { Game } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { sharedHavok } from '../support/havok';
import { near } from '../support/near';
import { start } from '../support/start';
import { newGame } from '../support/stock';
import { block, crate, cube, FLOOR, levelOf } from '../support/trial';

const DOWN = vector(0, -1, 0);
const ball = (position: Triple): Placement => ({ prefab: 'ball', name: 'ball', position });

describe('raycast', () => {
  test('gives the nearest solid, with the point, the normal and the distance', () => {
    const trial = start([FLOOR, ball([0, 0.5, 0]), { prefab: 'trigger', position: [0, 3, 0] }]);
    const hit = trial.world.raycast(vector(0.3, 5, 0), vector(0, -7, 0), 10);
    const [id] = trial.all('ball');
    expect(hit).toEqual({
      id,
      point: near([0.3, 0.9, 0], 6),
      normal: near([0.6, 0.8, 0], 6),
      distance: expect.closeTo(4.1, 6),
    });
    expect(trial.world.raycast(vector(0.45, 5, 0.45), DOWN, Infinity)).toMatchObject({
      distance: 5,
      normal: near([0, 1, 0]),
    });
  });

  test('finds nothing beyond its range, or with no direction', () => {
    const { world } = start([FLOOR]);
    expect([world.raycast(vector(0, 5, 0), DOWN, 4.9), world.raycast(vector(0, 5, 0), vector(), 9)]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('leaves out what it starts inside, and not what it starts on', () => {
    const trial = start([FLOOR, cube([0, 2, 0])]);
    const [floor] = trial.all('block');
    expect(trial.world.raycast(trial.position(), DOWN, 9)).toMatchObject({ id: floor, distance: 2 });
    expect(trial.world.raycast(vector(), DOWN, 9)).toMatchObject({ id: floor, distance: 0 });
  });

  test('meets a mesh', () => {
    const { world } = start([{ prefab: 'terrain', position: [0, 1, 0] }]);
    const hit = world.raycast(vector(1, 30, 1), DOWN, 50);
    expect(hit?.normal.y).toBeGreaterThan(0.9);
    expect(hit?.point.y).toBeCloseTo(30 - (hit?.distance ?? NaN));
  });
});

test('overlapping lists the bodies and machines that touch a box, by their own shapes', () => {
  const zone: Placement = { prefab: 'decor', name: 'zone', position: [0, 1, 0], size: [4, 2, 4] };
  const inside = [crate(10, [2.3, 0.5, 0]), cube([-1, 0.5, 0]), { prefab: 'ball', position: [0, 0.5, 2.4] } as const];
  const trial = start([FLOOR, zone, ...inside, ball([2.4, 0.5, 2.4]), block([0, 1, 0], [0.1, 2, 0.1])]);
  const { world } = trial;
  expect(world.overlapping(trial.all('zone')[0]).map((id) => world.labelOf(id).prefab)).toEqual([
    'crate',
    'cube',
    'ball',
  ]);
  expect(world.overlapping(trial.all('crate')[0])).toEqual([]);
});

describe('impulse', () => {
  test('changes a velocity by itself over the mass, and wakes a body', () => {
    const trial = start([FLOOR, crate(20, [0, 0.5, 0])]).idle(200);
    trial.world.impulse(trial.all('crate')[0], vector(0, 100, 0));
    expect(trial.velocity('crate').y).toBeCloseTo(5, 1);
    expect(trial.idle(30).position('crate').y).toBeCloseTo(0.5 + 2.5 - 9.81 / 8, 0);
  });

  test('at a point it turns the body too', () => {
    const trial = start([crate(6, [0, 0, 0])]);
    const [id] = trial.all('crate');
    trial.world.impulse(id, vector(0, 0, 2), vector(0.5, 0, 0));
    // A 6 kg cube of 1 m has an inertia of 1 kg m².
    expect(getVector(trial.world.columns.spin, id)).toEqual(near([0, -180 / Math.PI, 0], 0));
    expect(trial.velocity('crate').z).toBeCloseTo(1 / 3);
  });

  test('leaves scenery alone', () => {
    const trial = start([FLOOR]);
    trial.world.impulse(trial.all('block')[0], vector(0, 100, 0), vector());
    expect(trial.idle(5).position('block')).toEqual(vector(0, -0.5, 0));
  });
});

describe.each([{}, { after: 'control' }, { after: 'rigid bodies' }])('a system that is placed %j', (place) => {
  const games: Game[] = [];
  afterEach(() => games.splice(0).forEach((game) => game.dispose()));

  /** Writes once, when everything has gone to sleep, and runs on for `ticks`. */
  async function after(ticks: number, entities: Placement[], write: (world: World, id: number) => void) {
    const run = (_ids: unknown, _columns: unknown, _dt: number, world: World): void => {
      if (world.tick === 200) write(world, world.named('it') as number);
    };
    const rules = rulesWith([{ systems: [{ name: 'writing', with: ['position'], ...place, run }] }]);
    const game = newGame(await sharedHavok(), levelOf([FLOOR, ...entities]), 1, undefined, rules);
    games.push(game);
    while (game.world.tick < 200 + ticks) game.step(game.idle());
    const { world } = game;
    return { world, at: (name: string) => getVector(world.columns.position, world.named(name) as number) };
  }
  const it = (prefab: string): Placement => ({ prefab, name: 'it', position: [0, 0.5, 0], size: [1, 1, 1] });

  test.each(['crate', 'ball', 'cube', 'walker'])('moves and throws a %s', async (prefab) => {
    const moved = await after(90, [it(prefab)], ({ columns }, id) => setVector(columns.position, id, vector(7, 3, 0)));
    expect(moved.at('it')).toEqual(near([7, 0.5, 0], 1));
    const thrown = await after(31, [it(prefab)], ({ columns }, id) => (columns.velocity.y[id] = 5));
    expect(thrown.at('it').y).toBeCloseTo(1.75, 0);
  });

  test('turns and spins a crate', async () => {
    const turned = await after(30, [it('crate')], ({ columns }, id) => (columns.rotation.y[id] = 1));
    expect(turned.world.columns.rotation.y[turned.world.named('it') as number]).toBeCloseTo(Math.SQRT1_2);
    const spun = await after(60, [it('crate')], ({ columns }, id) => (columns.spin.y[id] = 300));
    expect(spun.world.columns.rotation.y[spun.world.named('it') as number]).toBeGreaterThan(0.2);
  });

  test('moves a block from under one crate to under another', async () => {
    const crates = [
      crate(10, [0, 1.5, 0], 'first'),
      { ...crate(10, [9, 4, 0], 'second'), joint: { type: 'slider', speed: -1, when: 'go', friction: 99 } } as const,
    ];
    const { world, at } = await after(200, [it('block'), ...crates], (world, id) => {
      world.columns.position.x[id] = 9;
      world.flags.add('go');
    });
    expect([at('first'), at('second')]).toEqual([near([0, 0.5, 0], 1), near([9, 1.5, 0], 1)]);
    expect(world.raycast(vector(9, 0.5, -3), vector(0, 0, 1), 9)?.id).toBe(world.named('it'));
  });

  test.each(['block', 'decor'])('sets a %s moving and spinning', async (prefab) => {
    const { world, at } = await after(60, [it(prefab)], ({ columns }, id) => {
      columns.velocity.z[id] = 1;
      columns.spin.y[id] = 90;
    });
    expect(at('it')).toEqual(near([0, 0.5, 1], 1));
    expect(world.columns.rotation.y[world.named('it') as number]).toBeCloseTo(Math.SQRT1_2, 1);
  });

  test('changes nothing if it writes nothing', async () => {
    const { world } = await after(0, [it('block'), cube([3, 2, 0])], () => undefined);
    expect(hashWorld(world)).toBe(hashWorld(start([FLOOR, it('block'), cube([3, 2, 0])]).idle(200).world));
  });

  test('is told when it gives a body something that is not a number', async () => {
    const write = ({ columns }: World, id: number): number => (columns.velocity.x[id] = NaN);
    await expect(after(2, [it('crate')], write)).rejects.toThrow(/set the velocity of entity \d+ to \[NaN/);
  });
});

test('an impulse that is not three numbers is refused', () => {
  const trial = start([FLOOR, ball([0, 0.5, 0])]);
  const [id] = trial.all('ball');
  expect(() => trial.world.impulse(id, vector(NaN, 0, 0), DOWN)).toThrow(`entity ${id} was given [NaN, 0, 0]`);
  expect(() => trial.world.impulse(id, DOWN, vector(0, Infinity, 0))).toThrow('[0, Infinity, 0]');
});
