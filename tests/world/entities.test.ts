import fc from 'fast-check';
import { setFlagsFromString } from 'node:v8';
import { runInThisContext } from 'node:vm';
import { Hasher } from '../../src/math/hash';
import { fromAngles } from '../../src/math/quaternion';
import { Entities } from '../../src/world/entities';
import { gather } from '../../src/world/rows';
import '../support/properties';
import { STOCK_RULES } from '../support/stock';

test('a recycled id has a new serial, and none of the old components or values', () => {
  const entities = new Entities(STOCK_RULES.components);
  const old = entities.create();
  const serial = entities.serialOf(old);
  entities.attach(old, 'body', { mass: 99 });
  entities.remove(old);

  const id = entities.create();
  expect(id).toBe(old);
  expect(entities.idOf(serial)).toBeUndefined();
  expect(entities.idOf(entities.serialOf(id))).toBe(id);
  expect(entities.read(id)).toEqual({});
  entities.attach(id, 'body');
  expect(entities.read(id)).toEqual({ body: { mass: 10 } });
});

test('arrays grow with the entities and keep their values', () => {
  const entities = new Entities(STOCK_RULES.components);
  const { position } = entities.columns;
  const ids = Array.from({ length: 1000 }, (_, index) => {
    const id = entities.create();
    entities.attach(id, 'position', [index, 0, 0]);
    return id;
  });
  expect(ids.map((id) => position.x[id])).toEqual([...ids.keys()]);
});

test('a selection lists its entities oldest first, whatever was done or read before', () => {
  const move = fc.tuple(
    fc.constantFrom('create', 'create', 'remove', 'velocity', 'body', 'detach', 'duplicate', 'read'),
    fc.nat(),
  );
  fc.assert(
    fc.property(fc.array(move, { minLength: 30, maxLength: 80 }), (moves) => {
      const entities = new Entities(STOCK_RULES.components);
      const free = entities.select(['velocity'], ['body']);
      const living: number[] = [];
      const expected = (): number[] => living.filter((id) => entities.has(id, 'velocity') && !entities.has(id, 'body'));
      for (const [kind, pick] of moves) {
        if (kind === 'create' || living.length === 0) living.push(entities.create());
        else if (kind === 'remove') entities.remove(living.splice(pick % living.length, 1)[0]);
        else if (kind === 'duplicate') living.push(...entities.duplicate(living[pick % living.length], pick % 3));
        else if (kind === 'detach') entities.detach(living[pick % living.length], pick % 4 < 2 ? 'body' : 'velocity');
        else if (kind === 'read') expect(free()).toEqual(expected());
        else entities.attach(living[pick % living.length], kind);
      }
      expect(free()).toEqual(expected());
      expect(entities.all()).toEqual(living);
    }),
    { numRuns: 60 },
  );
});

test('a selection keeps its list when a new entity matches only until it has all its components', () => {
  const entities = new Entities(STOCK_RULES.components);
  const still = entities.select(['collider'], ['velocity']);
  entities.attach(entities.create(), 'collider');
  const held = still();
  const id = entities.create();
  for (const name of ['collider', 'velocity'] as const) entities.attach(id, name);
  expect(still()).toBe(held);
});

test('a selection that names only what to leave out lists all the others, and one with no names lists none', () => {
  const entities = new Entities(STOCK_RULES.components);
  const [others, none] = [entities.select([], ['body']), entities.select([])];
  const ids = [entities.create(), entities.create()];
  for (const id of ids) entities.attach(id, 'position');
  entities.attach(ids[0], 'body');
  expect([others(), none()]).toEqual([[ids[1]], []]);
});

test('duplicates have the components, traits and values of their original, even with recycled ids', () => {
  const entities = new Entities(STOCK_RULES.components);
  const [old, original] = [entities.create(), entities.create()];
  entities.attach(old, 'body');
  entities.remove(old);
  entities.attach(original, 'position', [1, 2, 3]);
  entities.attach(original, 'stray', { slowest: 2, caught: true });
  entities.attach(original, 'spawner', { sets: 'done' });
  const copies = entities.duplicate(original, 200);
  expect(copies).toContain(old);
  expect(copies.map((id) => entities.read(id))).toEqual(Array(200).fill(entities.read(original)));
  expect(entities.having('crowd')).toEqual([original, ...copies]);
});

test('a list that a system holds is not changed under it', () => {
  const entities = new Entities(STOCK_RULES.components);
  const bodies = entities.select(['body']);
  entities.attach(entities.create(), 'body');
  const held = bodies();
  entities.attach(entities.create(), 'body');
  expect([held.length, bodies().length]).toEqual([1, 2]);
});

test('hashing an entity adds what reading it gives, for every component and for fields off their defaults', () => {
  const entities = new Entities(STOCK_RULES.components);
  const id = entities.create();
  const expectAlike = (): void => {
    const [direct, read] = [new Hasher(), new Hasher()];
    entities.hash(id, direct);
    read.add(entities.read(id));
    expect(direct.digest()).toBe(read.digest());
    expect(entities.namesOf(id)).toEqual(Object.keys(entities.read(id)));
  };
  for (const name of Object.keys(STOCK_RULES.components).reverse()) {
    entities.load(id, name);
    expectAlike();
  }
  entities.load(id, 'model', { offset: [0, -0.5, 0], hide: ['lid'], scale: 1 });
  entities.load(id, 'player', { parked: true, inside: [] });
  expectAlike();
});

test('columns and their copies do not share a layout with quaternions, which would make V8 box every number', () => {
  setFlagsFromString('--allow-natives-syntax');
  const shareLayout = runInThisContext('(a, b) => %HaveSameMap(a, b)') as (a: unknown, b: unknown) => boolean;
  const { rotation } = new Entities(STOCK_RULES.components).columns;
  const copy = gather(rotation, []);
  expect(shareLayout(fromAngles(10), fromAngles(20))).toBe(true);
  expect(shareLayout(rotation, fromAngles(10))).toBe(false);
  expect(shareLayout(copy, fromAngles(10))).toBe(false);
});
