import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { checkZipPath, writeFolder, writeZip } from '../../src/cli/site-output';
import { call, scratch } from '../support/command';
import { objBox } from '../support/models';

const { folder, write } = scratch('offcut-games-');

write(
  'dash.ts',
  `import { defineComponent, defineMechanic, field } from 'offcut';
const dash = defineComponent({ fields: { speed: field.number(1), failsAt: field.number(-1) } });
export const dashing = defineMechanic({
  components: { dash },
  prefabs: { dasher: { extends: 'cube', dash: { speed: 12 } } },
  actions: { dash: { label: 'Dash', keys: ['KeyF'] } },
  systems: [{ name: 'dashing', with: ['dash'], after: 'control', run(ids, { dash, velocity }, _dt, world) {
    for (const id of ids) {
      if (world.tick === dash.failsAt[id]) world.spawn({ prefab: 'nothing', position: [0, 0, 0] });
      if (world.pressed(id, 'dash')) world.emit({ type: 'dashed', speed: dash.speed[id] });
    }
  } }],
});`,
);
write('art/slab.obj', objBox('slab', [0, 0, 0], [1, 1, 1]));

function level(name: string, player = {}, ...more: object[]): string {
  const entities = [
    { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
    { prefab: 'dasher', position: [0, 0.5, 0], ...player },
    { prefab: 'goal', position: [0, 1, 5] },
    ...more,
  ];
  return JSON.stringify({ format: 1, name, entities, route: [{ steps: [{ do: 'go', to: [0, 0.5, 5] }] }] });
}

function game(name: string, levels: string, rest = ''): string {
  const source = `import { defineGame } from 'offcut';
import { dashing } from './dash';
export default defineGame({ id: 'dash', title: 'Dash', levels: { ${levels} }, mechanics: [dashing], ${rest} });`;
  return write(name, source);
}

const SLAB = { prefab: 'model', position: [4, 0, 0], model: { file: 'art/slab.obj' } };
const GAME = game('game.ts', `first: ${level('One')}, second: ${level('Two', {}, SLAB)}`);

test('levels lists a game, or Offcut', async () => {
  expect((await call('levels', GAME, '--json')).out).toEqual([
    '[{"id":"first","name":"One","set":"story"},{"id":"second","name":"Two","set":"story"}]',
  ]);
  expect((await call('levels')).out).toEqual(
    expect.arrayContaining([expect.stringMatching(/^workshop +free +Workshop$/)]),
  );
});

test('run takes the first level or the one that is named, with its mechanics and models', async () => {
  const script = write('script.json', [{ ticks: 2, hold: ['dash'] }]);
  const { out } = await call('run', GAME, '--script', script, '--json');
  expect(JSON.parse(out[0]).events).toEqual([{ tick: 1, type: 'dashed', speed: 12 }]);
  expect((await call('run', GAME, '--level', 'second', '--route')).out[0]).toMatch(/^Two: won/);
  expect((await call('run', GAME, '--level', 'secnd')).errors[0]).toContain('no level "secnd"; did you mean "second"?');
  expect((await call('run', 'works', '--level', 'yard')).status).toBe(2);
});

test('a save and a replay of a later level go on in that level', async () => {
  const [save, replay] = ['saves/save.json', 'saves/replay.json'].map((name) => write(name, ''));
  const first = await call(
    'run',
    GAME,
    '--level',
    'second',
    '--route',
    '--ticks',
    '20',
    '--save',
    save,
    '--record',
    replay,
  );
  expect((await call('run', GAME, '--replay', replay)).out).toEqual(first.out);
  expect((await call('run', GAME, '--load', save)).out).toEqual(first.out);
});

test('an exception names the system, the tick and the line', async () => {
  const { status, errors } = await call(
    'run',
    game('fails.ts', `only: ${level('One', { dash: { failsAt: 7 } })}`),
    '--route',
  );
  expect(status).toBe(1);
  expect(errors).toEqual([
    expect.stringMatching(/^System "dashing" failed at tick 7: spawn: .*"nothing".* \(\S*dash\.ts, line 9\)$/),
  ]);
});

test('a route that ends unwon has failed, even with no goal, since a system could have won', async () => {
  const file = game('no-goal.ts', `only: ${level('One').replace('"goal"', '"decor"')}`);
  expect(await call('run', file, '--route')).toMatchObject({
    status: 3,
    errors: [expect.stringContaining('before the level was won')],
  });
});

test('check names every level that has a mistake', async () => {
  expect(await call('check', GAME)).toMatchObject({
    status: 0,
    errors: [],
    out: [expect.stringContaining('2 levels')],
  });
  const lost = { ...SLAB, model: { file: 'art/lost.obj' } };
  const broken = game(
    'broken.ts',
    `a: ${level('A', { dash: { sped: 1 } })}, b: ${level('B')}, c: ${level('C', {}, lost)}`,
  );
  const { status, errors } = await call('check', broken);
  expect(status).toBe(1);
  expect(errors[0].split('\n')).toEqual([
    expect.stringMatching(/broken.ts, level a: entities\[1\].dash.sped .*"speed"/),
    expect.stringMatching(/broken.ts, level c: .*art\/lost.obj/),
  ]);
});

test.each([
  ['', '', 'levels must have at least one level'],
  ['one: undefined', '', 'levels.one must be what defineLevel returns'],
  [`one: ${level('One')}`, "titel: 'x'", 'titel is not a known field; did you mean "title"?'],
  [`one: ${level('One')}`, 'views: {}', "views must be a function, such as () => import('./views')"],
  [`one: ${level('One')}`, "views: () => import('./absent')", 'line 3: Could not resolve "./absent"'],
])('check refuses a malformed game: %#', async (levels, rest, fault) => {
  expect(await call('check', game('malformed.ts', levels, rest))).toMatchObject({
    status: 1,
    errors: [expect.stringContaining(fault)],
  });
});

describe('views', () => {
  function withViews(source: string): string {
    write('views.ts', `import { defineView, readout } from 'offcut/views';\n${source}`);
    return game('viewed.ts', `one: ${level('One')}`, "views: () => import('./views')");
  }

  test.each([
    ['check', '{ sonds: {} }', 'sonds is not a known field; did you mean "sounds"?'],
    ['check', "{ particles: { dashed: { effect: 'sprks' } } }", 'did you mean "sparks"?'],
    ['check', '{ meshes: { dsh: () => ({}) } }', 'did you mean "dash"?'],
    ['build', "{ sounds: { ding: 'ding.wav' }, cues: { dashed: 'dign' } }", 'did you mean "ding"?'],
  ])('%s refuses %s', async (command, view, fault) => {
    const flags = command === 'build' ? ['--out', join(folder, 'refused')] : [];
    const { status, errors } = await call(command, withViews(`export default defineView(${view});`), ...flags);
    expect([status, errors]).toEqual([1, [expect.stringContaining(fault)]]);
    expect(errors[0]).toContain('viewed.ts, view: ');
  });

  test('may import files and Babylon, print, and leave a timer running', async () => {
    write('ding.wav', '');
    const file = withViews(`import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import ding from './ding.wav';
setInterval(() => undefined, 1000);
console.log('loaded');
export default defineView({
  sounds: { ding }, cues: { dashed: 'ding' }, hud: [readout({ label: 'Tick', read: () => 0 })],
  meshes: { dash: ({ scene }) => CreateBox('box', {}, scene) },
});`);
    expect(await call('check', file)).toMatchObject({ status: 0, errors: [] });
  });

  test('that need a page in order to load are not refused', async () => {
    expect(await call('check', withViews("document.title = 'Dash';\nexport default {};"))).toMatchObject({
      status: 0,
      errors: [expect.stringMatching(/views were not checked.*document is not defined/)],
    });
  });
});

test('views that are imported outright are explained', async () => {
  const file = write('eager.ts', "import { defineView } from 'offcut/views';\nexport default defineView({});");
  expect((await call('check', file)).errors[0]).toContain("views: () => import('./views')");
});

describe('a build', () => {
  const siteOf = (script: string) =>
    new Map(
      Object.entries({ 'index.html': script, [script]: '', 'service-worker.js': 'self.offcutGameId="a";' }).map(
        ([name, text]) => [name, Buffer.from(text)],
      ),
    );

  test("replaces an earlier build's files, and leaves all others", () => {
    const out = join(folder, 'site');
    write('site/CNAME', 'mine');
    writeFolder(out, siteOf('old.js'));
    writeFolder(out, siteOf('new.js'));
    expect(readdirSync(out).filter((name) => !/^\.|\.gz$/.test(name))).toEqual([
      'CNAME',
      'index.html',
      'new.js',
      'service-worker.js',
    ]);
    expect(existsSync(join(out, 'old.js.gz'))).toBe(false);

    write('site/index.html', 'edited');
    expect(() => writeFolder(out, siteOf('newer.js'))).toThrow('index.html: this is not as a build wrote it');
    expect([readFileSync(join(out, 'index.html'), 'utf8'), existsSync(join(out, 'new.js'))]).toEqual(['edited', true]);
  });

  test('replaces no zip but its own', async () => {
    const zip = join(folder, 'zips/game.zip');
    writeZip(zip, siteOf('main.js'));
    expect(Object.keys(unzipSync(readFileSync(zip)))).toEqual(['index.html', 'main.js', 'service-worker.js']);
    expect(() => checkZipPath(zip)).not.toThrow();
    const before = readFileSync(GAME, 'utf8');
    expect(await call('build', GAME, '--zip', GAME)).toMatchObject({
      status: 1,
      errors: [expect.stringContaining('replaces only')],
    });
    expect(readFileSync(GAME, 'utf8')).toBe(before);
  });
});
