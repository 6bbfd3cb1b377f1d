import * as serving from '../../src/cli/serve';
import type { RunningServer } from '../../src/cli/server';
import { writeLevelFile } from '../../src/formats/save';
import type { Script } from '../../src/formats/script';
import type { Report } from '../../src/sim/report';
import { call, scratch } from '../support/command';
import { HEAVY_GOING } from '../support/example-level';
import { checkLevel } from '../support/stock';
import { cube, FLOOR, FORWARD } from '../support/trial';

const serve = jest.spyOn(serving, 'serve').mockResolvedValue({ url: 'http://127.0.0.1:8080/' } as RunningServer);

const { folder, write } = scratch('offcut-cli-');

const example = write('example.json', HEAVY_GOING);
/** A goal ahead, a furnace behind, and the player starting toward +X. */
const corridor = write('corridor.json', {
  format: 1,
  name: 'Corridor',
  entities: [
    FLOOR,
    { ...cube(), yaw: 90 },
    { prefab: 'goal', position: [6, 1, 0] },
    { prefab: 'furnace', position: [-3, 1, 0] },
  ],
  route: [{ steps: [{ do: 'go', to: [6, 0.5, 0] }] }],
});
const INTO_FURNACE = { ticks: 100, move: [0, -1] } as const;

async function reports(level: string, script: Script | undefined, ...flags: string[]): Promise<Report[]> {
  const input = script ? ['--script', write('script.json', script)] : [];
  const { status, out, errors } = await call('run', level, '--json', ...input, ...flags);
  expect([status, errors]).toEqual([0, []]);
  return out.map((line) => JSON.parse(line));
}

describe('reports', () => {
  test('list the entities in order, under the prefab they were placed with', async () => {
    const still = { yaw: 0, velocity: [0, 0, 0] };
    expect(await reports(example, undefined)).toMatchObject([
      {
        tick: 0,
        hash: expect.stringMatching(/^[0-9a-f]{8}$/),
        outcome: 'playing',
        entities: HEAVY_GOING.entities.map((placement) => ({ size: [1, 1, 1], ...still, ...placement })),
        events: [],
      },
    ]);
  });

  test.each([
    ['25', [10, 20, 25]],
    ['20', [10, 20]],
  ])('come every n-th tick and at tick %s, never twice', async (ticks, expected) => {
    expect((await reports(example, [], '--ticks', ticks, '--every', '10')).map(({ tick }) => tick)).toEqual(expected);
  });

  test('hold the events since the last one, and do not change the run', async () => {
    const script: Script = [{ ticks: 14 }, { ticks: 8, hold: ['jump'] }, { ticks: 8, hold: ['jump'] }];
    const each = await reports(example, script, '--every', '10');
    expect(each.map(({ events }) => events)).toMatchObject([[], [{ tick: 15, type: 'boost', target: 'player' }], []]);
    expect((await reports(example, script))[0].hash).toBe(each[2].hash);
  });

  test('are a one-line summary without --json', async () => {
    const { out } = await call('run', example, '--ticks', '60');
    expect(out).toEqual([expect.stringMatching(/^Heavy going: still playing at tick 60 \(1.0 s\), 4 entities, hash/)]);
  });
});

describe('a run stops', () => {
  const RESTART = { ticks: 1, hold: ['restart'] } as const;
  test.each<[string, Script, string[], Partial<Report>]>([
    ['when the input ends', [{ ticks: 7 }, { ticks: 0 }, { ticks: 5 }], [], { tick: 12, outcome: 'playing' }],
    ['after --ticks, cutting the input short', [{ ticks: 50 }], ['--ticks', '9'], { tick: 9 }],
    ['after --ticks, idling', [{ ticks: 5, move: FORWARD }], ['--ticks', '200'], { tick: 200, outcome: 'playing' }],
    ['on a win', [{ ticks: 500, move: FORWARD }, RESTART], ['--ticks', '900'], { tick: 73, outcome: 'won' }],
    ['on a loss with no restart to come', [RESTART, INTO_FURNACE], [], { tick: 29, outcome: 'lost' }],
    ['on a loss with restart only held', [{ ...INTO_FURNACE, ...RESTART, ticks: 99 }, RESTART], [], { tick: 29 }],
    ['not on a loss before a restart', [INTO_FURNACE, RESTART, { ticks: 9 }], [], { tick: 110, outcome: 'playing' }],
    ['still lost, short of the restart', [INTO_FURNACE, RESTART], ['--ticks', '90'], { tick: 90, outcome: 'lost' }],
  ])('%s', async (_when, script, flags, expected) => {
    expect(await reports(corridor, script, ...flags)).toMatchObject([expected]);
  });
});

test('a view stays set, and a move is relative to it and clamped to length 1', async () => {
  const [{ entities }] = await reports(example, [
    { ticks: 1, yaw: -90 },
    { ticks: 40, move: [5, 0] },
  ]);
  expect(entities[3]).toMatchObject({ yaw: -90, velocity: [0, 0, -4].map((part) => expect.closeTo(part, 1)) });
});

test('--route wins, and --sloppy does so differently for each seed, 1 by default', async () => {
  const runs: Report[] = [];
  for (const flags of [[], ['--sloppy'], ['--sloppy', '--seed', '1'], ['--sloppy', '--seed', '2']]) {
    runs.push(...(await reports(corridor, undefined, '--route', ...flags)));
  }
  expect(runs.map(({ outcome }) => outcome)).toEqual(['won', 'won', 'won', 'won']);
  const ends = runs.map(({ entities }) => entities[1].position.join());
  expect(ends.map((end) => ends.indexOf(end))).toEqual([0, 1, 1, 3]);
});

test('a TypeScript level is the same as its JSON', async () => {
  const module = write('level.ts', `const level: object = ${JSON.stringify(HEAVY_GOING)};\nexport default level;`);
  expect(await reports(module, [{ ticks: 5 }])).toEqual(await reports(example, [{ ticks: 5 }]));
});

test('check accepts a file or a built-in level', async () => {
  expect(await call('check', example, '--json')).toMatchObject({ out: ['{"name":"Heavy going","entities":4}'] });
  expect(await call('check', 'works')).toMatchObject({ status: 0, out: [expect.stringContaining('"The Works"')] });
});

test.each<[string[], object]>([
  [[], { port: undefined, level: undefined }],
  [['works', '--port', '9000'], { port: 9000, level: { id: 'works' } }],
  [['play', example], { level: { json: writeLevelFile({ level: checkLevel(HEAVY_GOING, example) }) } }],
])('play, the default command, prints its address (%#)', async (args, options) => {
  expect(await call(...args)).toMatchObject({ status: 0, out: ['Offcut is at http://127.0.0.1:8080/'] });
  expect(serve).toHaveBeenLastCalledWith(expect.objectContaining(options));
});

test.each([
  [['run', 'work'], 'work: there is no such file or built-in level; did you mean "works"?'],
  [['run', folder], 'this is a folder, not a file'],
  [['check', write('cut.json', '{"format":')], 'cut.json: line 1, column 11: not valid JSON'],
  [['play', write('bare.json', { format: 1, name: '' })], 'bare.json: entities is missing'],
  [['run', write('named.ts', 'export const level = {};')], 'named.ts: has no default export'],
  [['run', write('throws.ts', 'throw new Error("No wood.");')], 'throws.ts: No wood.'],
  [
    ['check', write('typo.ts', "import { defineLevl } from 'offcut'; export default defineLevl({});")],
    `typo.ts: a level or a game cannot import "defineLevl" from 'offcut'; did you mean "defineLevel"?`,
  ],
  [['run', write('broken.ts', 'export default {;')], 'broken.ts: '],
  [['run', example, '--script', write('bad.json', [{ ticks: 'x' }])], 'bad.json: [0].ticks must be a number'],
  [['run', example, '--route'], 'example.json: route is missing'],
])('bad input exits 1 with one message and no stack trace (%#)', async (args, message) => {
  const result = await call(...args);
  expect(result).toEqual({ status: 1, out: [], errors: [expect.stringContaining(message)] });
  expect(result.errors[0]).not.toMatch(/\n\s*at /);
});

test.each([
  ['rnu works', 'did you mean "run"?'],
  ['run', 'run needs a level'],
  ['check', 'check needs a file'],
  ['run works extra', "Unexpected argument 'extra'"],
  ['run works --fast', "Unknown option '--fast'"],
  ['run works --ticks', '--ticks'],
  ['run works --ticks 1.5', '--ticks takes a whole number'],
  ['run works --every 0', '--every takes a whole number from 1'],
  ['run works --route --script a.json', '--script cannot be combined'],
  ['play --port 70000', '--port takes a whole number from 0 to 65535'],
])('"offcut %s" is a wrong call and exits 2', async (line, message) => {
  expect(await call(...line.split(' '))).toEqual({ status: 2, out: [], errors: [expect.stringContaining(message)] });
});

test('--help prints the usage', async () => {
  expect(await call('run', '--help')).toMatchObject({
    status: 0,
    out: [expect.stringContaining('offcut run <level or game>')],
  });
});

// Users' scripts depend on each of these, so one can be added but never taken away. A value shows that it takes one.
test.each([
  ['play', { port: '0' }],
  ['run', { script: 'f', replay: 'f', route: '', sloppy: '', ticks: '1', seed: '1' }],
  ['run', { load: 'f', save: 'f', record: 'f', json: '', every: '1' }],
  ['check', { json: '' }],
  ['init', {}],
])('%s keeps its flags, and the usage lists them: %j', async (command, flags) => {
  const usage = (await call('--help')).out.join();
  for (const word of [`offcut ${command} `, ...Object.keys(flags).map((flag) => `--${flag}`)])
    expect(usage).toContain(word);
  const args = Object.entries(flags).flatMap(([flag, value]) => (value ? [`--${flag}`, value] : `--${flag}`));
  // The flags are read first, so it is only the second level that is in the way.
  expect((await call(command, ...args, 'one', 'two')).errors).toEqual([
    expect.stringContaining("Unexpected argument 'two'"),
  ]);
});
