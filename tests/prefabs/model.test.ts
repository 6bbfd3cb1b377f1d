import { getVector } from '../../src/ecs/field';
import { readModels } from '../../src/formats/models/level-models';
import { writeLevelFile } from '../../src/formats/save';
import type { Level } from '../../src/document/level';
import { toTriple, vector } from '../../src/math/vector';
import { Geometries } from '../../src/sim/geometries';
import { Reporter } from '../../src/sim/report';
import type { Placement } from '../../src/world/prefab';
import { inMemory, objBox } from '../support/models';
import { start } from '../support/start';
import { checkSaveFile, STOCK_RULES } from '../support/stock';
import { crate, FLOOR, gunner, levelOf, type Trial } from '../support/trial';

const FILES = {
  // A wedge that rises to 2 m at x = 2, a gap, and a block 1 m high from x = 4 to 6.
  'yard.obj': `o wedge\nv 0 0 -1\nv 0 0 1\nv 2 2 1\nv 2 2 -1\nf 1 2 3 4\n${objBox('block', [4, 0, -1], [6, 1, 1])}`,
  'slab.obj': objBox('slab', [0, 0, -1], [6, 0.25, 1]),
  'sheet.obj': 'v -1 0.5 -1\nv 1 0.5 -1\nv 1 0.5 1\nv -1 0.5 1\nf 1 2 3 4',
};

function model(fields: Placement['model'], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'model', name: 'it', position: [0, 0, 0], model: { file: 'yard.obj', ...fields }, ...rest };
}

async function load(entities: Placement[], rest?: Partial<Level>): Promise<Trial> {
  const level = levelOf(entities, rest);
  return start(
    level,
    1,
    new Geometries(STOCK_RULES, await readModels({ level }, STOCK_RULES, 'trial', inMemory(FILES))),
  );
}

function heightAt({ world }: Trial, x: number, z = 0.2): number | undefined {
  const hit = world.solids.cast(vector(x, 50, z), vector(0, -1, 0), 100, 0, () => true);
  return hit && Math.round((50 - hit.distance) * 1000) / 1000;
}

test.each<[Placement['model'], (number | undefined)[]]>([
  [{}, [0.5, undefined, 1]],
  [{ collider: 'hull' }, [0.5, 1.75, 1.25]],
  [{ collider: 'boxes' }, [2, undefined, 1]],
  [{ collider: 'none' }, [undefined, undefined, undefined]],
  [{ colliderFile: './slab.obj' }, [0.25, 0.25, 0.25]],
])('%j is solid where it should be', async (fields, heights) => {
  const trial = await load([model(fields)]);
  expect([0.5, 3, 5].map((x) => heightAt(trial, x))).toEqual(heights);
  expect(toTriple(getVector(trial.world.columns.size, trial.all('it')[0]))).toEqual([6, 2, 2]);
});

test('its position is the origin of the file, about which it is stretched and turned', async () => {
  const trial = await load([model({}, { position: [10, 1, 0], size: [12, 1, 2], yaw: 90 })]);
  expect([-2, -6, -10, 2].map((z) => heightAt(trial, 10, z))).toEqual([1.5, undefined, 1.5, undefined]);
});

test('a flat model holds a crate up, and its flat axis is not stretched', async () => {
  const trial = await load([model({ file: 'sheet.obj' }, { size: [4, 1, 4] }), crate(10, [1.2, 2, 0])]);
  expect(trial.idle(90).position('crate').y).toBeCloseTo(1, 1);
});

test.each([
  ['slab.obj', 0],
  ['sheet.obj', -0.5],
])('the hull of %s falls and comes to rest', async (file, height) => {
  const trial = await load([FLOOR, model({ file, collider: 'hull' }, { position: [0, 2, 0], body: { mass: 5 } })]);
  expect(trial.idle(120).position('it').y).toBeCloseTo(height, 1);
});

test('a shot meets the triangles, and leaves a hole', async () => {
  const trial = await load([FLOOR, model({}), gunner([-3, 0.9, 0])]);
  trial.play({ ticks: 1, yaw: 90, hold: ['fire'] });
  const hit = trial.events.find((event) => event.type === 'hit');
  expect(hit?.target).toBe('it');
  expect(hit?.point[0]).toBeCloseTo(hit?.point[1] ?? NaN, 5);
  expect(trial.all('bullet-hole')).toHaveLength(1);
});

test('a save loads to the same shapes and hash, dispensed models included', async () => {
  const entities = [
    model({}),
    model({ file: 'sheet.obj' }, { position: [-5, 0, 0] }),
    model({ collider: 'none' }),
    { prefab: 'dispenser', position: [20, 5, 0], dispenser: { prefab: 'plank' } } as const,
  ];
  const prefabs = { plank: { extends: 'model', model: { file: 'slab.obj', collider: 'hull' }, body: {} } } as const;
  const [saved, loaded] = [await load(entities, { prefabs }), await load(entities, { prefabs })];
  saved.playUntil({ ticks: 600 }, () => saved.all('plank').length > 0);
  const before = loaded.world.geometryOf(loaded.all('it')[1]);
  loaded.game.load(
    checkSaveFile(JSON.parse(writeLevelFile({ level: saved.game.level, save: saved.game.save() })), 's').save,
  );
  expect(loaded.all('plank')).toHaveLength(1);
  expect(loaded.world.geometryOf(loaded.all('it')[1])).toBe(before);
  expect(new Reporter().report(loaded.world).hash).toBe(new Reporter().report(saved.world).hash);
});

test.each<[Placement, RegExp]>([
  [model({ file: '' }), /entities\[0\].model.file is missing/],
  [model({}, { body: { mass: 3 } }), /model.collider must be "hull" for a model with a body, but is "mesh"/],
  [model({ collider: 'none' }, { magnetic: {} }), /cannot be "none", because magnetic/],
  [model({ colliderFile: 'https://example.invalid/a.obj' }), /colliderFile must be a path/],
  [model({ file: 'a.obj', colliderFile: 'b.obj' }), /model.file names the model "a.obj", but .*\n.*"b.obj"/],
])('mistake %# has its own message', async (placement, message) => {
  await expect(load([placement])).rejects.toThrow(message);
});
