import { toTriple, vector, type Vector } from '../../src/math/vector';
import { Reporter } from '../../src/sim/report';
import { hashWorld } from '../../src/world/hash';
import { flattenPrefabs } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD } from '../support/trial';

const YARD = [
  FLOOR,
  cube(),
  crate(3, [0.2, 0.5, 2]),
  { prefab: 'dispenser', position: [0, 4, 5], dispenser: { period: 0.2, scatter: 3 } },
  { prefab: 'furnace', position: [2, 1, 6] },
] as const;
const DRIVE = { ticks: 1, move: FORWARD };

test('a prefab extends another field by field, and may adjust a stock one under its own name', () => {
  const stock = flattenPrefabs({ crate: { body: { mass: 10 }, collider: { friction: 0.5 } } });
  const own = flattenPrefabs(
    { barrel: { extends: 'crate', collider: { shape: 'cylinder' } }, crate: { extends: 'crate', body: { mass: 2 } } },
    stock,
  );
  expect(own.get('barrel')).toEqual({ body: { mass: 2 }, collider: { friction: 0.5, shape: 'cylinder' } });
});

test('a name leads to the oldest entity that has it, as they come and go', () => {
  const twin = { prefab: 'decor', name: 'twin', position: [0, 0, 0] } as const;
  const trial = start([twin, twin]);
  const { world } = trial;
  const [first, second] = world.entities.all();
  expect([world.named('twin'), world.named('late')]).toEqual([first, undefined]);
  const late = world.spawn({ ...twin, name: 'late' });
  expect(world.named('late')).toBe(late);
  world.destroy(first);
  trial.idle(1);
  expect(world.named('twin')).toBe(second);
  world.clear();
  expect(world.named('twin')).toBeUndefined();
});

test('a name goes with an entity that is removed at once, and does not pass to the next with its id', () => {
  const sign = { prefab: 'decor', name: 'sign', position: [0, 0, 0] } as const;
  const { world } = start([sign, sign]);
  const [first, second] = world.entities.all();
  expect(world.named('sign')).toBe(first);
  world.entities.remove(first);
  expect(world.named('sign')).toBe(second);
  world.entities.remove(second);
  expect(world.spawn({ prefab: 'decor', position: [0, 0, 0] })).toBe(second);
  expect(world.named('sign')).toBeUndefined();
});

test('an entity with no label can be destroyed, and hides no name meanwhile', () => {
  const trial = start([{ prefab: 'decor', name: 'sign', position: [0, 0, 0] }]);
  const { world } = trial;
  const [sign] = world.entities.all();
  const bare = world.entities.create();
  expect(world.named('sign')).toBe(sign);
  world.destroy(bare);
  trial.idle(1);
  expect([...world.entities.all()]).toEqual([sign]);
});

test('a placement takes a component away with null', () => {
  const { world } = start([{ prefab: 'block', position: [0, 0, 0], collider: null }]);
  expect([world.having('collider').length, world.having('renderable').length]).toEqual([0, 1]);
});

test('a destroyed entity lasts to the end of the tick, then goes with its body', () => {
  const trial = start([FLOOR, crate(1, [0, 0.5, 0])]);
  trial.world.destroy(trial.all('crate')[0]);
  expect(trial.world.entities.count).toBe(2);
  trial.idle(1);
  expect([trial.world.entities.count, trial.world.physics.bodyCount]).toEqual([1, 1]);
});

test('worlds side by side do not disturb each other, and nor does a reader', () => {
  const alone = start(YARD).play({ ...DRIVE, ticks: 240 });
  const [watched, other] = [start(YARD), start(YARD, 2)];
  for (let tick = 0; tick < 240; tick++) {
    watched.play(DRIVE);
    other.play(DRIVE);
    watched.world.entities.select(['renderable'], ['fade'])();
    watched.world.physics.touching(watched.all('player')[0], 1);
    if (tick % 20 === 0) new Reporter().report(watched.world);
  }
  expect(hashWorld(watched.world)).toBe(hashWorld(alone.world));
  expect(hashWorld(other.world)).not.toBe(hashWorld(alone.world));
});

test.each<[string, (world: World, player: number) => unknown]>([
  ['the last bit of a position', ({ columns }, id) => (columns.position.y[id] += Number.EPSILON / 2)],
  ['a timer', ({ columns }, id) => (columns.boost.rest[id] = 0.1)],
  ['a new component', (world, id) => world.attach(id, 'magnetic')],
  ['a flag', ({ flags }) => flags.add('open')],
  ['a random draw', ({ random }) => random.next()],
  ['the checkpoint', (world) => (world.progress = { checkpoint: 0, flags: [] })],
  ['the outcome', (world) => world.end({ type: 'won' })],
])('the hash notices %s', (_what, change) => {
  const trial = start(YARD);
  const before = hashWorld(trial.world);
  change(trial.world, trial.all('player')[0]);
  expect(hashWorld(trial.world)).not.toBe(before);
});

test('20 restarts and 20 loads leave as many entities, bodies and shapes as one', async () => {
  const havok = await sharedHavok();
  const trial = start(YARD);
  const counts = (): unknown[] => [
    trial.world.entities.count,
    trial.world.physics.bodyCount,
    havok.HP_GetStatistics()[1],
  ];
  const first = counts();
  for (let round = 0; round < 20; round++) {
    trial.idle(30).restart().idle(1);
    start(YARD).idle(30).game.dispose();
  }
  expect(counts()).toEqual(first);
});

test('the hash notices a held button, but not the order in which flags were set', () => {
  const [one, other] = [start([FLOOR]).world, start([FLOOR]).world];
  one.flags.add('a').add('b');
  other.flags.add('b').add('a');
  expect(hashWorld(one)).toBe(hashWorld(other));
  one.input = { ...one.input, held: 1 };
  expect(hashWorld(one)).not.toBe(hashWorld(other));
});

test('a load brings back the pace and the dice, and never hands out an old serial number', () => {
  const [saved, loaded] = [start([FLOOR, crate(1, [0, 0.5, 0])]), start([FLOOR])];
  saved.world.destroy(saved.all('crate')[0]);
  saved.idle(1).world.random.next();
  saved.world.pace = 0.5;
  loaded.game.load(saved.game.save());
  const [expected, actual] = [saved, loaded].map(({ world }) => [
    world.pace,
    world.random.next(),
    world.serialOf(world.spawn(FLOOR)),
  ]);
  expect(actual).toEqual(expected);
});

test('a restart ends bullet time', () => {
  const trial = start([FLOOR]);
  trial.world.pace = 0.3;
  expect(trial.restart().world.pace).toBe(1);
});

test('spawning many at once gives the same world as spawning each', () => {
  const placement = { prefab: 'crate', name: 'box', pitch: 20, body: { mass: 3 } } as const;
  const poseOf = (i: number): { position: Vector; yaw: number } => ({ position: vector(2 * i - 4, 2, 3), yaw: 35 * i });
  const [together, apart] = [start([FLOOR]), start([FLOOR])];
  expect(together.world.spawnAll(placement, 0, poseOf)).toEqual([]);
  const ids = together.world.spawnAll(placement, 5, poseOf);
  for (const { position, yaw } of ids.map((_, i) => poseOf(i)))
    apart.world.spawn({ ...placement, position: toTriple(position), yaw });
  expect(ids.map((id) => together.world.targetOf(id))).toEqual(Array(5).fill('box'));
  expect(hashWorld(together.idle(60).world)).toBe(hashWorld(apart.idle(60).world));
});
