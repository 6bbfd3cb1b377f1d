import { quantise } from '../../src/components/core/intent';
import type { Level } from '../../src/document/level';
import { InputError } from '../../src/formats/errors';
import { parseJson } from '../../src/formats/json';
import { modelPaths } from '../../src/formats/models/level-models';
import { checkProgress, mergeProgress } from '../../src/formats/progress';
import { NO_STORY_PROGRESS } from '../../src/formats/progress-data';
import { checkReplay } from '../../src/formats/replay/replay';
import { readSiteSettings } from '../../src/formats/settings';
import type { Placement } from '../../src/world/prefab';
import { attempt } from '../../tools/fuzz/inputs';
import { sharedHavok } from '../support/havok';
import { modelOf } from '../support/models';
import { start } from '../support/start';
import { checkBackup, checkLevel, checkSaveFile, checkScript, STOCK_RULES } from '../support/stock';
import { sample } from '../support/storage';
import { cube, FLOOR, levelOf } from '../support/trial';

const DEEP_TEXT = '['.repeat(50_000) + ']'.repeat(50_000);
const DEEP: unknown = JSON.parse(DEEP_TEXT);

function placed(prefab: string, rest?: object): Placement {
  return { prefab, position: [0, 1, 0], ...rest };
}

describe('a value that JSON.stringify cannot write is still quoted', () => {
  const circle: Record<string, unknown> = {};
  circle.self = circle;
  const replay = { ...JSON.parse(sample('sim/format-1.replay')), from: DEEP };

  test.each<[string, () => unknown]>([
    ['f: name must be text, but is [[[[', () => checkLevel({ ...levelOf([]), name: DEEP }, 'f')],
    ['f: name must be text, but is {"self":{"self":', () => checkLevel({ ...levelOf([]), name: circle }, 'f')],
    [
      'f: medals.gold must be a number, but is [[[[',
      () => checkLevel({ ...levelOf([]), medals: { gold: DEEP, silver: 3 } }, 'f'),
    ],
    ['f: [0].ticks must be a number, but is "5n"', () => checkScript([{ ticks: 5n }], 'f')],
    [
      '"volume" must be a number from 0 to 1, not [[[[',
      () => checkBackup({ backup: 1, settings: { volume: DEEP } }, 'f'),
    ],
    ['f: from must be a save, nested at most 100 deep', () => checkReplay(replay, 'f')],
  ])('%s', (message, read) => {
    expect(read).toThrow(InputError);
    expect(read).toThrow(message);
  });

  test('in settings', () => {
    const { values, problems } = readSiteSettings(`{"keyBindings":{"jump":${DEEP_TEXT}},"volume":0}`);
    expect([values, problems]).toEqual([{ volume: 0 }, [expect.stringContaining('"jump" cannot be bound to [[[[')]]);
  });

  test.each([DEEP_TEXT, '{"toString":0}'])('as the version of a glTF (%#)', async (version) => {
    await expect(modelOf({ 'a.gltf': `{"asset":{"version":${version}}}` })).rejects.toThrow('a.gltf: glTF version');
  });
});

test('"__proto__" is a key like any other, in a file with comments too', () => {
  const text = '{"format":1,"name":"a","entities":[{"__proto__":{"prefab":"cube","position":[0,0,0]}}]}';
  for (const each of [text, `// Mine\n${text}`])
    expect(() => checkLevel(parseJson(each, 'f'), 'f')).toThrow('entities[0].__proto__ is not a known field');
});

test('a chapter named like a method of every object is merged like any other', () => {
  const progress = checkProgress({ format: 1, places: {}, bests: { toString: 5 } }, 'f');
  expect(mergeProgress(NO_STORY_PROGRESS, progress).records).toMatchObject([{ chapter: 'toString', ticks: 5 }]);
});

describe('what a level makes', () => {
  const pathsIn = (level: Level): string[] => [...modelPaths({ level }, STOCK_RULES).keys()];

  test('is followed through as many prefabs as a level may have', () => {
    const chain = Array.from({ length: 9999 }, (_, i) => [`p${i}`, { dispenser: { prefab: `p${i + 1}` } }]);
    const prefabs = { ...Object.fromEntries(chain), p9999: { model: { file: 'last.obj' } } };
    expect(pathsIn({ ...levelOf([]), entities: [placed('p0')], prefabs })).toEqual(['last.obj']);
  });

  test('is held to the limits on cities, each kind counted once', () => {
    const making = (seedOf: (i: number) => number): object => {
      const names = Array.from({ length: 17 }, (_, i) => `town${i}`);
      const towns = names.map((name, i) => [name, { size: [200, 9, 200], city: { seed: seedOf(i) } }]);
      const entities = names.map((prefab) => placed('dispenser', { dispenser: { prefab } }));
      return { ...levelOf([]), entities, prefabs: Object.fromEntries(towns) };
    };
    expect(() =>
      checkLevel(
        making((i) => i),
        'f',
      ),
    ).toThrow('f: prefabs.town16 is one city too many');
    expect(() =>
      checkLevel(
        making(() => 1),
        'f',
      ),
    ).not.toThrow();
  });

  test("includes a dock's machine, so its model is loaded", () => {
    const prefabs = { van: { extends: 'cube', model: { file: 'van.obj', collider: 'hull' } } };
    const level = checkLevel({ ...levelOf([]), entities: [placed('dock', { dock: { prefab: 'van' } })], prefabs }, 'f');
    expect(pathsIn(level)).toEqual(['van.obj']);
  });
});

test.each([
  [placed('cube', { carried: {} }), 'entities[0].carried is only for a loose body'],
  [placed('gunner', { carried: {}, body: {} }), 'entities[0].carried is only for a loose body'],
  [placed('conveyor', { carried: {} }), 'entities[0].carried is only for a loose body'],
  [placed('dispenser', { dispenser: { prefab: 'held', scatter: 1 } }), 'prefabs.held.carried is only for a loose body'],
])('what no system could run is refused (%#)', (placement, message) => {
  const prefabs = { held: { extends: 'block', carried: {} } };
  expect(() => checkLevel({ ...levelOf([]), entities: [placement], prefabs }, 'f')).toThrow(message);
});

test.each([
  ['a carried crate', placed('crate', { carried: {} })],
  ['a pipe too thin for a 32-bit float', placed('pipe', { size: [1e-200, 1, 1] })],
  ['a player that its route cannot move', placed('gunner', { character: { speed: 0 } })],
])('%s plays with finite values', async (_what, placement) => {
  const level = { ...levelOf([FLOOR, placement]), route: [{ steps: [{ do: 'go', to: [0, 1, 4] }] }] };
  const input = { reader: 'level', seed: 0, file: 'f.json', bytes: Buffer.from(JSON.stringify(level)) } as const;
  expect(await attempt(input, { havok: await sharedHavok() })).toBe('loaded');
});

test('an intent that is not a number asks for nothing', () => {
  const intent = quantise({ right: NaN, forward: Infinity, yaw: NaN, pitch: NaN, held: 0 });
  expect(intent).toEqual({ right: 0, forward: 0, yaw: 0, pitch: 0, held: 0 });
});

test.each([
  [{ spawner: { prefab: 'gone' } }, 'spawner.prefab names an unknown prefab, "gone"'],
  [{ volume: {}, dock: { prefab: 'gone' } }, 'dock.prefab names an unknown prefab, "gone"'],
  [{ city: {}, size: [1e6, 1, 1] }, 'size is 1000000 by 1 m, but the limit for a city is'],
  [{ model: {} }, 'model.file is missing'],
  [{ carried: {} }, 'carried is only for a loose body'],
])('a saved entity is held to what a placement is (%#)', (added, message) => {
  const { game } = start([cube()]);
  const save = game.save();
  Object.assign(save.entities[0].components, added);
  const file = { ...game.level, save: { format: 1, ...save } };
  expect(() => checkSaveFile(file, 'f')).toThrow(`f: save.entities[0].components.${message}`);
});

test.each([
  ['{"a.obj":"not base64!!"}', 'a.obj'],
  ['{"a.obj":"AAAAA"}', 'a.obj'],
  ['{"constructor":7}', 'constructor'],
  ['{"__proto__":{}}', '__proto__'],
])('a backup whose draft has the files %s is refused, since the editor could not open it', (files, place) => {
  const backup = { backup: 1, draftFiles: { a: JSON.parse(files) as unknown } };
  expect(() => checkBackup(backup, 'f')).toThrow(`${place} must be a file in base64`);
});
