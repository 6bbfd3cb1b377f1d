import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import type { Level } from '../../src/document/level';
import { Random } from '../../src/math/random';
import * as stock from '../../src/mechanics';
import { resolveGame } from '../../src/mechanics/stock';
import { allFeatures, featuresUsed, withNeeds, type Feature } from '../../src/mechanics/uses';
import { mergeMechanics } from '../../src/rules/merge';
import { hashWorld } from '../../src/world/hash';
import { sharedHavok } from '../support/havok';
import { Meddler } from '../support/meddler';
import { loadBuiltIn, newGame, PLAYER_PREFABS, STOCK_RULES } from '../support/stock';
import { crate, cube, FLOOR } from '../support/trial';

const SOURCE = join(__dirname, '../../src');
const BARE: Level = { format: 1, name: 'Bare', entities: [FLOOR] };
const used = (level: Level, code = ''): Feature[] => [...featuresUsed([level], STOCK_RULES, code)].sort();

test('a level uses what it places, and what that needs', () => {
  expect(used(BARE)).toEqual([]);
  expect(used({ ...BARE, entities: [cube()] })).toEqual(['cube', 'metal', 'platforms']);
  expect(used({ ...BARE, entities: [{ ...FLOOR, renderable: { shape: 'oak' } }] })).toEqual(['props']);
  expect(used({ ...BARE, soundtrack: { music: 'night' } })).toEqual(['soundtracks']);
});

test('code uses what it spawns and the components that it names', () => {
  expect(used(BARE, 'e.spawn({prefab:"launcher",position:[0,0,0]})')).toEqual(['launchers']);
  expect(used(BARE, 'e.columns.joint.speed[t]=2')).toEqual(['joints']);
  expect(used(BARE, 'e.emit({type:"hit",target:t.camera})')).toEqual([]);
});

test.each([
  ["world.spawn({ prefab: ['dro', 'ne'].join(''), position })", true],
  ["world.spawn({ position, prefab: 'dro' + end })", true],
  ['world.spawn(placement)', true],
  ['world.spawnAll(placement, 3, poseOf)', true],
  ['world.attach(id, name, {})', true],
  ['dispenser.prefab[id] = `shy-${kind}`', true],
  ["world.spawn({ position: [0, 1, 0], prefab: 'crate', body: { mass } })", false],
  ["world.attach(id, 'body', { mass })", false],
  ["if (renderable.shape[id] === other) renderable.shape[id] = 'box'", false],
])('after %s, every feature is kept: %s', async (source, isWhole) => {
  const { code } = await transform(source, { minify: true });
  expect(used(BARE, code)).toEqual(isWhole ? allFeatures().sort() : []);
});

test("a mechanic's prefabs count, however their names were made", () => {
  const own = { prefabs: { pad: { extends: 'LAUNCHER'.toLowerCase() } } };
  const { rules } = resolveGame({ id: 'pads', title: 'Pads', levels: { bare: BARE }, mechanics: [own] });
  expect([...featuresUsed([BARE], rules, '')]).toEqual(['launchers']);
});

test.each(allFeatures())('%s names no component of a feature that it does not need', (feature) => {
  const kept = withNeeds([feature]);
  const absent = allFeatures().flatMap((name) => (kept.has(name) ? [] : Object.keys(stock[name].components ?? {})));
  const own = new RegExp(`^(components|systems|prefabs|generators|routes|mechanics|views)/${feature}[-./]`);
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter(
    (path) => own.test(path.replaceAll('\\', '/')) && /\.tsx?$/.test(path),
  );
  const queries =
    /(?:has|having|attach|detach)\([^)]*\)|Columns<[^>]*>|with(?:out)?: \[[^\]]*\]|columns\.\w+|\{[^{}]*\} = [\w.]*columns(?=;)/g;
  const named = files.flatMap((file) =>
    (readFileSync(join(SOURCE, file), 'utf8').match(queries) ?? []).flatMap((query) =>
      absent
        .filter((name) => new RegExp(`'${name}'|columns\\.${name}\\b|[{,] ${name}\\b.*columns$`).test(query))
        .map((name) => `${file}: ${name}`),
    ),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(named).toEqual([]);
});

function rulesOf(features: Iterable<Feature>) {
  const kept = [stock.core, ...[...features].map((name) => stock[name])];
  return mergeMechanics(STOCK_RULES.mechanics.filter((each) => kept.includes(each)));
}

test.each(allFeatures())('the systems of %s and what it needs keep their order', (feature) => {
  const order = rulesOf(withNeeds([feature])).schedule.map(({ name }) => name);
  expect(order).toEqual(STOCK_RULES.schedule.map(({ name }) => name).filter((name) => order.includes(name)));
});

async function expectSamePlay(level: Level): Promise<void> {
  const rules = rulesOf(used(level));
  const havok = await sharedHavok();
  const [whole, trimmed] = [newGame(havok, level), newGame(havok, level, undefined, undefined, rules)];
  const meddler = new Meddler(new Random(1));
  for (let tick = 0; tick < 120; tick++) {
    const intent = meddler.next(whole);
    for (const game of [whole, trimmed]) game.step(intent);
  }
  expect(hashWorld(trimmed.world)).toBe(hashWorld(whole.world));
  for (const game of [whole, trimmed]) game.dispose();
}

test.each(PLAYER_PREFABS)('a %s plays the same with only the features that it uses', (prefab) =>
  expectSamePlay({ ...BARE, entities: [FLOOR, cube([0, 1, 0], prefab), crate(5, [0, 0.5, 3])] }),
);

test.each(['works', 'roundup', 'watchhouse'])('so does %s', async (id) => expectSamePlay((await loadBuiltIn(id))!));
