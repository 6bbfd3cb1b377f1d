import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { generatedFiles } from '../../tools/reference/index';
import { catalogue } from '../../tools/reference/catalogue';
import { HEAVY_GOING } from '../support/example-level';
import { checkLevel, LEVEL_IDS, loadBuiltIn, STOCK_RULES } from '../support/stock';

const ROOT = join(__dirname, '..', '..');
const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');
const validate = new Ajv({ strictTypes: false, inlineRefs: false }).compile(
  JSON.parse(read('level.schema.json')) as object,
);
const faultsOf = (level: unknown): string[] =>
  validate(JSON.parse(JSON.stringify(level))) ? [] : (validate.errors ?? []).map(({ instancePath }) => instancePath);

test('the schema and the reference are current: if not, `npm run reference`', () => {
  const stale = Object.entries(generatedFiles(ROOT)).filter(([file, text]) => read(file) !== text);
  expect(stale.map(([file]) => file)).toEqual([]);
});

test('every prefab, component, scene section and step has a doc comment', () => {
  const { prefabs, components, sections, steps } = catalogue(ROOT);
  const entries = [...components, ...sections, ...steps].map(({ name, schema }) => ({ name, ...schema }));
  expect([...prefabs, ...entries].filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

test.each(LEVEL_IDS)('the schema accepts the level %s', async (id) => {
  expect(faultsOf(await loadBuiltIn(id))).toEqual([]);
});

test('it accepts an own prefab, a $schema, and every component at its defaults or taken away', () => {
  expect(faultsOf({ $schema: './level.schema.json', ...HEAVY_GOING })).toEqual([]);
  const defaults = Object.fromEntries(
    Object.entries(STOCK_RULES.components).map(([name, each]) => [name, each?.initial]),
  );
  expect(faultsOf({ ...HEAVY_GOING, prefabs: { all: defaults, none: { body: null } } })).toEqual([]);
});

const placing = (changes: object): object => ({ entities: [{ prefab: 'crate', position: [0, 0, 0], ...changes }] });

test.each<[object, string]>([
  [{ format: 2 }, '/format'],
  [{ entites: [] }, ''],
  [{ sun: { color: 'red' } }, '/sun/color'],
  [{ prefabs: { a: { extend: 'crate' } } }, '/prefabs/a'],
  [placing({ position: undefined }), '/entities/0'],
  [placing({ position: [0, 0] }), '/entities/0/position'],
  [placing({ size: [1, -1, 1] }), '/entities/0/size/1'],
  [placing({ size: null }), '/entities/0/size'],
  [placing({ body: { mas: 1 } }), '/entities/0/body'],
  [placing({ body: { mass: '1' } }), '/entities/0/body/mass'],
  [placing({ dispenser: { count: 1.5 } }), '/entities/0/dispenser/count'],
  [placing({ door: { when: 3 } }), '/entities/0/door/when'],
  [placing({ renderable: { material: 'wod' } }), '/entities/0/renderable/material'],
  [placing({ dialogue: { lines: [{ sets: 'a' }] } }), '/entities/0/dialogue/lines/0'],
  [{ route: [{ steps: [{ do: 'go' }] }] }, '/route/0/steps/0'],
  [{ route: [{ steps: [{ do: 'swim' }] }] }, '/route/0/steps/0/do'],
])('like the game, it rejects %j', (changes, place) => {
  const level = { ...HEAVY_GOING, ...changes };
  expect(faultsOf(level)[0]).toBe(place);
  expect(() => checkLevel(level, 'my.json')).toThrow('my.json: ');
});
