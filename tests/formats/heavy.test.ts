import type { Level } from '../../src/document/level';
import { checkMeshContacts } from '../../src/formats/contacts';
import { Geometries } from '../../src/sim/geometries';
import type { Placement } from '../../src/world/prefab';
import { a, CROWDS, heavyLevel, PILES, spread } from '../support/heavy-levels';
import { start } from '../support/start';
import { checkLevel, checkSaveFile, STOCK_RULES } from '../support/stock';

function check(level: Level): void {
  checkMeshContacts({ level: checkLevel(level, 'f') }, 'f', STOCK_RULES, new Geometries(STOCK_RULES));
}

const LIMIT = 'and takes the level past the limit of 75000 contacts';

describe('a level that starts with too many contacts is refused', () => {
  test.each<[keyof typeof PILES, string]>([
    [
      'crates at one spot',
      `f: entities[2] overlaps entities[3], ${LIMIT}, together with entities[3], entities[4], entities[5] and 1996 more`,
    ],
    ['balls near one spot', LIMIT],
    ['machines at one spot', `f: entities[2] overlaps entities[3], ${LIMIT}`],
    ['crates inside blocks', `f: entities[2002] overlaps entities[2], ${LIMIT}`],
    ['crates inside winds', LIMIT],
    ['a machine inside blocks', `f: entities[2002] overlaps entities[2], ${LIMIT};`],
    ['a crate as large as a terrain', `f: entities[3] overlaps entities[2], ${LIMIT};`],
    ['loose terrains', `f: entities[2] overlaps entities[3], ${LIMIT}`],
  ])('%s', (name, message) => {
    expect(() => check(PILES[name](2000))).toThrow(message);
  });

  test('and so is a save', () => {
    const level = heavyLevel(spread(1000, 2, a('crate')));
    const save = start(level).game.save();
    const read = (): unknown => checkSaveFile({ ...level, save: { format: 1, ...save } }, 'f');
    expect(read).not.toThrow();
    for (const { components } of save.entities.slice(2)) components.position = [0, 1, 0];
    expect(read).toThrow(`f: save.entities[2].components overlaps save.entities[3].components, ${LIMIT}`);
  });

  test('and one with too many machines for its bodies', () => {
    expect(() => check(heavyLevel(spread(2000, 4, ([x, , z]) => a('gunner')([x, 0.9, z]))))).toThrow(
      'f: entities[1250] is one machine too many',
    );
  });
});

const cubeOfCrates = Array.from({ length: 20 ** 3 }, (_, i): Placement => ({
  prefab: 'crate',
  position: [i % 20, 0.5 + Math.floor(i / 400), Math.floor(i / 20) % 20],
}));
const planks = Array.from({ length: 600 }, (_, i) =>
  a('crate', { size: [0.2, 0.2, 200], yaw: 45 })([i / 5, 0.1, -i / 5]),
);

test.each([
  ['8,000 crates in a solid cube', heavyLevel(cubeOfCrates)],
  ['600 long planks side by side, at an angle', heavyLevel(planks)],
  ['400 crates at one spot', PILES['crates at one spot'](400)],
  ['5,000 strays at one spot', PILES['strays at one spot'](5000)],
  [
    '2,000 crates on a terrain',
    heavyLevel([a('terrain', { size: [256, 1, 256] })([0, 0, 0]), ...spread(2000, 2, a('crate'))]),
  ],
  ...Object.entries(CROWDS).map(([name, make]) => [name, make(2000)] as const),
])('a level opens with: %s', (_name, level) => {
  expect(() => check(level)).not.toThrow();
});

describe('a level that comes to too many contacts in play is lost, and the bodies are removed', () => {
  test('a slab that falls on a terrain, before it lands', () => {
    const ground = a('terrain', { size: [256, 1, 256], terrain: { roll: 0 } })([0, 1, 0]);
    const level = heavyLevel([ground, a('crate', { name: 'slab', size: [250, 1, 250] })([0, 2, 0])]);
    check(level);
    const trial = start(level).idle(30);
    expect(trial.world.cause).toBe('There are too many contacts to simulate, where "slab" meets "terrain".');
    expect([trial.all('slab'), trial.ticksOf('impact')]).toEqual([[], []]);
  });

  test('dispensers that drop into one another, in that tick', () => {
    const trial = start(PILES['dispensers of large crates'](1000)).idle(1);
    expect([trial.world.outcome, trial.all('large')]).toEqual(['lost', []]);
  });

  test('crates that fall on many blocks at one spot', () => {
    const blocks = spread(3000, 0, a('block', { size: [40, 1, 40] }));
    const trial = start(heavyLevel([...blocks, ...spread(36, 2, ([x, , z]) => a('crate')([x, 1.6, z]))])).idle(16);
    expect(trial.world.cause).toContain('where "crate" meets "block"');
  });
});

test('fuses that share a home go back to it a few at a time', () => {
  const trial = start(PILES['fuses with one home'](100)).idle(1);
  expect(trial.ticksOf('returned')).toHaveLength(16);
});

test('many fields that overlap keep their strays apart', () => {
  const { world } = start(heavyLevel(spread(40, 5, a('stray-spawner', { spawner: { initial: 8 } }))));
  const { position, stray } = world.columns;
  const strays = world.having('stray');
  const overlap = (i: number, j: number): boolean =>
    Math.abs(position.x[i] - position.x[j]) < stray.halfX[i] + stray.halfX[j] &&
    Math.abs(position.z[i] - position.z[j]) < stray.halfZ[i] + stray.halfZ[j];
  expect(strays).toHaveLength(320);
  expect(strays.filter((i) => strays.some((j) => i !== j && overlap(i, j)))).toEqual([]);
});

test('many fields keep their strays out of crates', () => {
  const field = a('stray-spawner', { size: [6, 1, 6], spawner: { initial: 1 } });
  const half = (at: readonly number[]): Placement => a('crate', { size: [3, 1, 6] })([at[0] + 1.5, 0.5, at[2]]);
  const { world } = start(heavyLevel(spread(49, 10, ([x, , z]) => field([x, 0, z]), half)));
  const offsets = world.having('stray').map((id) => ((world.columns.position.x[id] + 5) % 10) - 5);
  expect(offsets).toHaveLength(49);
  expect(Math.max(...offsets)).toBeLessThan(-0.49);
});

test('checkpoints that are reached in one tick each fire, and the last is kept with all their flags', () => {
  const trial = start(CROWDS['Checkpoints on flags'](3)).idle(1);
  expect(trial.ticksOf('checkpoint')).toEqual([1, 1, 1]);
  expect(trial.world.progress).toEqual({ checkpoint: 2, flags: ['flag 0', 'flag 1', 'flag 2'] });
});

describe('prefabs that spawn prefabs', () => {
  const dispensing = (prefab: string, count = 4): object => ({ extends: 'dispenser', dispenser: { prefab, count } });
  const chain = (length: number, count: number): object =>
    Object.fromEntries(
      Array.from({ length }, (_, i) => [`p${i}`, dispensing(i + 1 < length ? `p${i + 1}` : 'crate', count)]),
    );
  const read = (prefabs: object) => (): unknown => checkLevel({ ...heavyLevel([a('p0')([0, 3, 0])]), prefabs }, 'f');

  test.each([
    [{ p0: dispensing('p0') }, 'f: prefabs.p0 multiplies without end: p0 spawns p0'],
    [{ p0: dispensing('b', 1), b: dispensing('p0', 2) }, 'f: prefabs.b multiplies without end: b spawns p0 spawns b'],
    [{ p0: dispensing('b'), b: { spawner: { prefab: 'b' } } }, 'f: prefabs.b multiplies without end: b spawns b'],
    [{ p0: { ...dispensing('p0', 1), spawner: { prefab: 'p0', limit: 1 } } }, 'f: prefabs.p0 multiplies without end'],
    [chain(9, 4), 'f: entities[2].dispenser.prefab names "p1", which multiplies past the limit of 10000'],
    [chain(2, 1_000_000), 'spawned things that spawn others: p1 spawns crate'],
  ])('are refused if they multiply (%#)', (prefabs, message) => {
    expect(read(prefabs)).toThrow(message);
  });

  test.each([
    ['a short chain', chain(4, 4)],
    ['a long chain of one each', chain(9000, 1)],
    ['a circle of one each', { p0: dispensing('p0', 1) }],
    ['a circle that spawns none', { p0: dispensing('p0', 0) }],
    ['any number of crates', chain(1, 1_000_000)],
    ['a circle that is not placed', { p0: dispensing('crate'), b: dispensing('b') }],
  ])('may be %s', (_name, prefabs) => {
    expect(read(prefabs)).not.toThrow();
  });

  test('are refused when only a save has them', () => {
    const level = { ...heavyLevel([a('dispenser')([0, 3, 0])]), prefabs: { b: dispensing('b') } };
    const save = start(level).game.save();
    save.entities[2].components.dispenser = { prefab: 'b' };
    expect(() => checkSaveFile({ ...level, save: { format: 1, ...save } }, 'f')).toThrow('prefabs.b multiplies');
  });
});
