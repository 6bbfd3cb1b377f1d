import { strToU8, zipSync } from 'fflate';
import * as reader from '../../src/app/files/picked';
import { readModels } from '../../src/formats/models/level-models';
import { showroom } from '../../src/levels/showroom';
import { Geometries } from '../../src/sim/geometries';
import { HEAVY_GOING } from '../support/example-level';
import { inMemory, objBox } from '../support/models';
import { start } from '../support/start';
import { STOCK_RULES } from '../support/stock';

const readPicked = (files) => reader.readPicked(files, STOCK_RULES, async (exhibits) => showroom(exhibits));

const HUT = objBox('hut', [10, 5, 10], [16, 9, 14]);

function picked(files: Record<string, string>) {
  return Object.entries(files).map(([path, text]) => ({ path, file: new Blob([text]) }));
}

async function read(files: Record<string, string>, path: string): Promise<string | undefined> {
  const bytes = await (await readPicked(picked(files))).readFile?.(path);
  return bytes && new TextDecoder().decode(bytes);
}

const LEVEL = JSON.stringify(HEAVY_GOING);

test('a level finds its files by their paths in a folder, and by their names when they are loose', async () => {
  const folder = { 'a/level.json': LEVEL, 'a/package.json': '{}', 'a/x/hut.obj': 'x', 'a/y/hut.obj': 'y' };
  expect(await read(folder, 'y/hut.obj')).toBe('y');
  const loose = { 'level.json': LEVEL, 'Café.OBJ': 'it' };
  expect(await read(loose, '../kit/café.obj'.normalize('NFD'))).toBe('it');
  expect(await read(loose, 'other.obj')).toBeUndefined();
});

test.each([
  [{ 'level.ts': 'throw 1' }, 'level.ts: this is code, and the page runs none. Play it with "offcut play level.ts"'],
  [{ 'a.json': LEVEL, 'b.json': LEVEL }, 'Both a.json and b.json could be the level'],
  [{ 'hut.mtl': '', 'paint.png': '' }, 'hut.mtl: this is only part of a model'],
  [{ 'hut.fbx': 'x' }, 'hut.fbx: this kind of file is not supported as a model'],
  [{ 'hut.obj': '# nothing' }, 'hut.obj: the model is empty'],
  [{ 'notes.txt': 'hello' }, 'notes.txt: line 1, column 1: not valid JSON'],
  [{ 'mine.json': '{"backup":1}' }, 'mine.json: this is a backup, not a level; import it under Backup'],
  [{}, 'There is no level, save or model'],
])('%j is refused', async (files, message) => {
  await expect(readPicked(picked(files))).rejects.toThrow(message);
});

test('a level’s missing models are listed with its other mistakes', async () => {
  const models = ['hut.obj', 'barn.obj', 'offcut:walker.glb'].map((file) => ({ prefab: 'model', model: { file } }));
  const entities = [{ prefab: 'crat' }, ...models].map((each) => ({ ...each, position: [0, 0, 0] }));
  const level = JSON.stringify({ format: 1, name: 'Farm', entities });
  const { message } = (await readPicked(picked({ 'farm.json': level, 'hut.obj': HUT })).catch(
    (error: unknown) => error,
  )) as Error;
  expect(message.split('\n')).toEqual([expect.stringContaining('crat'), expect.stringContaining('"barn.obj"')]);
});

test('a model alone stands on the ground ahead of a machine, which walks up to it', async () => {
  const file = await readPicked(picked({ 'hut.obj': HUT }));
  const models = await readModels(file, STOCK_RULES, 'hut', inMemory({ 'hut.obj': HUT }));
  const trial = start(file.level, 1, new Geometries(STOCK_RULES, models));
  const { centre, half } = trial.world.solids.outline(trial.all('hut')[0]);
  expect([centre.x, centre.y - half.y, centre.z]).toEqual([0, 0, 0].map((each) => expect.closeTo(each, 1) as number));
  trial.play({ ticks: 180, move: [0, 1] });
  expect(trial.world.columns.position.z[trial.all('player')[0]]).toBeCloseTo(2.3, 1);
});

const SUITED: [number, string, number][] = [
  [0.01, 'cube', 2],
  [1, 'cube', 1],
  [20, 'walker', 20],
  [900, 'drone', 900],
  [400_000, 'drone', 200],
];

test.each(SUITED.filter(([, prefab]) => STOCK_RULES.prefabs.has(prefab)))(
  'a model %d m long gets the %s, clear of it',
  (side, prefab, shown) => {
    const { entities } = showroom([{ file: 'a.glb', low: [0, 0, 0], high: [side, side, side] }]);
    expect(entities[1].size?.[0] ?? side).toBeCloseTo(shown);
    expect(entities[2].prefab).toBe(prefab);
    expect(entities[2].position[2]).toBeGreaterThan(shown / 2 + 1);
    expect(entities[2].position[2]).toBeLessThan((entities[0].size?.[2] ?? 0) / 2);
  },
);

test.each([
  [1, 'cube', 'walker'],
  [900, 'drone', 'walker'],
])('a model %d m long, in a game without the %s, gets the %s', (side, lacking, prefab) => {
  const has = jest.spyOn(STOCK_RULES.prefabs, 'has').mockImplementation((name) => name !== lacking);
  const { entities } = showroom([{ file: 'a.glb', low: [0, 0, 0], high: [side, side, side] }]);
  has.mockRestore();
  expect(entities[2].prefab).toBe(prefab);
});

test('a zip opens as the files in it, and a damaged one says so', async () => {
  const zip = zipSync({
    'level.json': strToU8(LEVEL),
    hut: { 'hut.obj': strToU8(HUT) },
    '__MACOSX/._level.json': strToU8(''),
  });
  const open = (bytes: Uint8Array) => readPicked([{ path: 'yard.zip', file: new Blob([bytes.slice()]) }]);
  const { level, readFile } = await open(zip);
  expect([level.name, await readFile?.('hut/hut.obj')]).toEqual([HEAVY_GOING.name, strToU8(HUT)]);
  await expect(open(zip.subarray(0, 100))).rejects.toThrow('yard.zip: this zip is damaged');
});
