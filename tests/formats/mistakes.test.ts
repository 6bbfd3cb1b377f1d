import fc from 'fast-check';
import { InputError } from '../../src/formats/errors';
import { checkLevel } from '../../src/formats/level';
import { HEAVY_GOING } from '../support/example-level';
import { STOCK_RULES, warningsOf } from '../support/stock';

const placed = (prefab: string, rest: object = {}): object => ({ prefab, position: [0, 0, 0], ...rest });
const level = (entities: unknown[], rest: object = {}): object => ({ format: 1, name: 'Test', entities, ...rest });

function mistakesIn(input: unknown): string[] {
  try {
    checkLevel(input, 'f', STOCK_RULES, () => 'it is not there');
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.split('\n').map((line) => line.replace('f: ', ''));
  }
}

test('mistakes of every kind are listed at once', () => {
  const prefabs = { a: { extends: 'b' }, b: { extends: 'a' }, c: { extends: 'c' }, d: { extends: 'a' } };
  const entities = [
    placed('crat', { size: [1, -1, 1] }),
    placed('d', { position: [Infinity, 0, 0], renderable: { material: 'wod' } }),
    placed('model', { model: { file: 'gone.obj' }, yaww: 1 }),
    null,
  ];
  expect(mistakesIn(level(entities, { prefabs, route: [{ steps: [{ do: 'ram', target: 'x' }] }] })).sort()).toEqual([
    'entities[0].prefab names an unknown prefab, "crat"; did you mean "crate"?',
    'entities[0].size[1] must be more than 0, but is -1',
    'entities[1].position[0] must be a finite number, but is Infinity',
    expect.stringMatching(/^entities\[1\].renderable.material must be one of .*; did you mean "wood"\?$/),
    'entities[2].model.file names the model "gone.obj", but it is not there',
    'entities[2].yaww is not a known field; did you mean "yaw"?',
    'entities[3] must be an object, but is null',
    'prefabs.a.extends goes in a circle: a extends b extends a',
    'prefabs.c.extends goes in a circle: c extends c',
    'route[0].steps[0].target names no placement, "x"; there are none',
  ]);
});

test.each([
  level([placed('camra', { name: 'lens' }), placed('block', { faces: { top: { camera: 'lens' } } })]),
  level([placed('model', { model: { file: 3 } })]),
  level([placed('a')], { prefabs: { a: 5 } }),
  level([placed('dock', { dock: { prefab: 'a' } })], { prefabs: { a: { extends: 'cueb' } } }),
])('one mistake is told once (%#)', (input) => {
  expect(mistakesIn(input)).toHaveLength(1);
});

test('no value in any place makes the checks themselves fail', () => {
  const whole = {
    ...HEAVY_GOING,
    camera: { near: 1 },
    entities: [
      placed('terrain', {
        size: [9, 1, 9],
        terrain: {
          paths: [
            {
              points: [
                [0, 0],
                [1, 1],
              ],
              width: 1,
            },
          ],
        },
      }),
      placed('city', { size: [9, 1, 9], faces: { top: { camera: 'a' } }, parent: { name: 'a' } }),
      placed('model', { model: { file: 'a.obj' }, dispenser: { prefab: 'anvil', masses: [1] }, stray: { slowest: 1 } }),
    ],
    route: [{ from: 'a', steps: [{ do: 'ram', target: 'a' }] }],
  };
  const spoil = (value: unknown, [turn, ...rest]: number[], junk: unknown): unknown => {
    if (typeof value !== 'object' || value === null || turn === undefined) return junk;
    const keys = Object.keys(value);
    const key = keys[turn % keys.length];
    const copy = Array.isArray(value) ? [...(value as unknown[])] : { ...value };
    return Object.assign(copy, { [key]: spoil((value as Record<string, unknown>)[key], rest, junk) });
  };
  const junk = fc.constantFrom(undefined, null, 5, 'x', [], [null], {}, { target: 5 }, { do: 'x', target: 5 });
  fc.assert(
    fc.property(fc.array(fc.nat(59), { minLength: 1, maxLength: 7, size: 'max' }), junk, (path, value) => {
      expect(mistakesIn(spoil(whole, path, value)).length).toBeGreaterThan(0);
    }),
    { numRuns: 500 },
  );
});

const many = (count: number, item: object): object[] => Array<object>(count).fill(item);
const chain = (length: number): object =>
  Object.fromEntries(Array.from({ length }, (_, i) => [`p${i}`, { extends: i > 0 ? `p${i - 1}` : 'block' }]));

test.each([
  [level([placed('city', { size: [1e6, 1, 200] })]), 'the limit for a city is 20000 m each way'],
  [level(many(17, placed('city', { size: [200, 1, 200] }))), 'entities[16] is one city too many'],
  [level(many(2, placed('city', { size: [4000, 1, 4000] }))), "entities[1] takes the level's towns past the limit"],
  [
    level(many(31, placed('terrain', { size: [999, 1, 999] }))),
    "entities[30] takes the level's terrain past the limit",
  ],
  [
    level([placed('terrain', { terrain: { hills: many(1001, { at: [0, 0], radius: 1, height: 1 }) } })]),
    'has 1001 hills',
  ],
  [level([], { prefabs: chain(102) }), 'prefabs.p101.extends starts a chain of more than 100 prefabs'],
  [level([], { prefabs: chain(10_001) }), 'prefabs has 10001 prefabs; the limit is 10000'],
])('a limit is named (%#)', (input, message) => {
  expect(mistakesIn(input)).toEqual([expect.stringContaining(message)]);
});

describe('warnings', () => {
  const warnings = (input: object): string[] => warningsOf(checkLevel(input, 'f', STOCK_RULES), 'f');

  test('a level with no player', () => {
    expect(warnings(level([]))).toEqual([expect.stringContaining('f: entities has no player')]);
    expect(warnings(HEAVY_GOING)).toEqual([]);
  });

  test('a flag that nothing sets, once, with the nearest that something does', () => {
    const doors = many(2, placed('door', { door: { when: ['won', '!opne', 'met'] } }));
    const setters = [
      placed('trigger', { trigger: { sets: 'open' } }),
      placed('npc', { dialogue: { lines: [{ text: 'Hi', sets: 'met' }] } }),
    ];
    const route = [{ steps: [{ do: 'wait', until: 'doomsday' }] }];
    expect(warnings(level([...doors, ...setters, placed('cube')], { route }))).toEqual([
      'f: entities[0].door.when waits on the flag "opne", which nothing sets; did you mean "open"?',
      'f: route[0].steps[0].until waits on the flag "doomsday", which nothing sets',
    ]);
  });

  test('but not a negated one that is no misspelling, as nothing is kept waiting', () => {
    const gate = (when: string): string[] =>
      warnings(
        level([placed('door', { door: { when } }), placed('trigger', { trigger: { sets: 'herd 1' } }), placed('cube')]),
      );
    expect([...gate('!doomsday'), ...gate('!herd')]).toEqual([]);
    expect([...gate('herd'), ...gate('!hard 1')]).toEqual([
      expect.stringContaining('"herd", which nothing sets'),
      expect.stringContaining('"hard 1", which nothing sets'),
    ]);
  });

  test.each([
    ['crate', { lift: {} }, '"lift" and "body"'],
    ['door', { lift: {} }, '"lift" and "door"'],
    ['lift', { velocity: [1, 0, 0] }, '"lift" and "velocity"'],
    ['conveyor', { body: {} }, '"conveyor" and "body"'],
    ['walker', { body: {} }, '"character" and "body"'],
  ])('a %s with %j, which cannot work together', (prefab, values, pair) => {
    expect(warnings(level([placed('cube'), placed(prefab, values)]))).toEqual([
      `f: entities[1] has both ${pair}, which do not work together; remove one`,
    ]);
  });

  test('a conflict that a dispenser makes', () => {
    const dispenser = placed('dispenser', { dispenser: { prefab: 'lift', masses: [5] } });
    expect(warnings(level([placed('cube'), dispenser]))).toEqual([expect.stringContaining('prefabs.lift has both')]);
  });

  test('a city that is wider than its town can be', () => {
    expect(warnings(level([placed('cube'), placed('city', { size: [6000, 1, 200] })]))).toEqual([
      'f: entities[1].size is 6000 by 200 m, but a town stops at 4800 m each way',
    ]);
  });
});
