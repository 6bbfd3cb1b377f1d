import { InputError } from '../../src/formats/errors';
import { checkLevel, checkScript, STOCK_RULES } from '../support/stock';

const BLOCK = { prefab: 'block', position: [0, 0, 0] };
const level = (changes: object): object => ({ format: 1, name: 'Test', entities: [], ...changes });
const placing = (changes: object): object => level({ entities: [BLOCK, { ...BLOCK, ...changes }] });
const routing = (step: object): object => level({ route: [{ steps: [step] }] });

function messageOf(check: typeof checkLevel | typeof checkScript, input: unknown): string {
  try {
    check(input, 'my.json');
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return 'accepted';
}

test.each<[unknown, string]>([
  [[], 'the top level must be an object, but is []'],
  [level({ format: undefined }), 'format is missing'],
  [level({ format: 2 }), 'format is 2, which is newer than this version of Offcut reads (1); update Offcut'],
  [level({ entities: {} }), 'entities must be a list of placements, but is {}'],
  [level({ entities: [null] }), 'entities[0] must be an object, but is null'],
  [level({ entities: Array(262_145).fill(BLOCK) }), 'entities has 262145 placements; the limit is 262144'],
  [level({ camera: { near: 5, far: 2 } }), 'camera.far must be more than camera.near (5), but is 2'],
  [level({ sun: { color: 'red' } }), 'sun.color must be a colour such as "#ffc53d", but is "red"'],
  [placing({ position: undefined }), 'entities[1].position is missing'],
  [placing({ position: [0, 0] }), 'entities[1].position must be 3 numbers, [x, y, z], but is [0,0]'],
  [placing({ position: [0, '1', 0] }), 'entities[1].position[1] must be a number, but is "1"'],
  [placing({ position: [0, Infinity, 0] }), 'entities[1].position[1] must be a finite number, but is Infinity'],
  [placing({ size: [1, 0, 1] }), 'entities[1].size[1] must be more than 0, but is 0'],
  [placing({ prefab: 'crat' }), 'entities[1].prefab names an unknown prefab, "crat"; did you mean "crate"?'],
  [placing({ bodyy: {} }), 'entities[1].bodyy is not a known field; did you mean "body"?'],
  [placing({ body: { mas: 1 } }), 'entities[1].body.mas is not a known field; did you mean "mass"?'],
  [placing({ body: { mass: -1 } }), 'entities[1].body.mass must be at least 0.01, but is -1'],
  [placing({ dispenser: { count: 1.5 } }), 'entities[1].dispenser.count must be a whole number, but is 1.5'],
  [placing({ door: { when: 3 } }), 'entities[1].door.when must be a flag, "!flag" or a list of them, but is 3'],
  [
    placing({ collider: { shape: 'ball' } }),
    'entities[1].collider.shape must be one of box, cylinder, pipe, sphere, but is "ball"',
  ],
  [
    placing({ dispenser: { prefab: 'crat' } }),
    'entities[1].dispenser.prefab names an unknown prefab, "crat"; did you mean "crate"?',
  ],
  [
    placing({ spawner: { prefab: 'strya' } }),
    'entities[1].spawner.prefab names an unknown prefab, "strya"; did you mean "stray"?',
  ],
  [
    placing({ prefab: 'stray', stray: { slowest: 3 } }),
    'entities[1].stray.slowest must be at most stray.fastest (2.2), but is 3',
  ],
  [
    level({ prefabs: { snail: { extends: 'stray', stray: { fastest: 0.1 } } } }),
    'prefabs.snail.stray.slowest must be at most stray.fastest (0.1), but is 0.8',
  ],
  [placing({ parent: {} }), 'entities[1].parent.name is missing'],
  [
    placing({ name: 'mast', parent: { name: 'mats' } }),
    'entities[1].parent.name names no placement, "mats"; did you mean "mast"?',
  ],
  [
    placing({ name: 'a', parent: { name: 'a' } }),
    'entities[1].parent.name must name an earlier placement, but "a" is entities[1]',
  ],
  [
    level({
      entities: [
        { ...BLOCK, parent: { name: 'a' } },
        { ...BLOCK, name: 'a' },
      ],
    }),
    'entities[0].parent.name must name an earlier placement, but "a" is entities[1]',
  ],
  [
    level({ prefabs: { a: { extends: 'blok' } } }),
    'prefabs.a.extends names an unknown prefab, "blok"; did you mean "block"?',
  ],
  [
    level({ prefabs: { a: { extends: 'b' }, b: { extends: 'a' } } }),
    'prefabs.a.extends goes in a circle: a extends b extends a',
  ],
  [level({ prefabs: { a: { extends: 'a' } } }), 'prefabs.a.extends goes in a circle: a extends a'],
  [level({ prefabs: { constructor: 5 } }), 'prefabs.constructor must be an object, but is 5'],
  [level({ prefabs: [] }), 'prefabs must be an object, but is []'],
  [routing({ do: 'go' }), 'route[0].steps[0].to is missing'],
  [
    routing({ do: 'waddle' }),
    `route[0].steps[0].do must be one of ${Object.keys(STOCK_RULES.steps).join(', ')}, but is "waddle"`,
  ],
  [routing({ do: 'ram', target: 'x' }), 'route[0].steps[0].target names no placement, "x"; there are none'],
])('a wrong level gives the file, the place and the cause (%#)', (input, message) => {
  expect(messageOf(checkLevel, input)).toBe(`my.json: ${message}`);
});

test('up to 20 mistakes are listed together', () => {
  const lines = messageOf(checkLevel, level({ entities: Array(25).fill({ prefab: 'block' }) })).split('\n');
  expect(lines.slice(19)).toEqual(['my.json: entities[19].position is missing', 'my.json: and 5 more mistakes']);
});

test.each<[unknown, string]>([
  [{}, 'the top level must be a list of steps, but is {}'],
  [[{}], '[0].ticks is missing'],
  [[{ ticks: -1 }], '[0].ticks must be at least 0, but is -1'],
  [[{ ticks: 1, mvoe: [0, 1] }], '[0].mvoe is not a known field; did you mean "move"?'],
  [[{ ticks: 1, move: [1] }], '[0].move must be 2 numbers, [right, forward], but is [1]'],
  [[{ ticks: 1, hold: 'jump' }], '[0].hold must be a list of actions, but is "jump"'],
  [[{ ticks: 1, hold: ['hop'] }], '[0].hold[0] must be one of jump, magnet,'],
])('so does a wrong script (%#)', (input, message) => {
  expect(messageOf(checkScript, input)).toContain(`my.json: ${message}`);
});
