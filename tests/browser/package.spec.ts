// The package as a user meets it: packed, installed in an empty folder, and taken through docs/tutorial.md.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { serve } from '../../src/cli/serve';
import type { RunningServer } from '../../src/cli/server';
import type * as Offcut from '../../src';
import { whilePlaying } from './command';
import { open, OPEN_FLOOR, SMALL, test } from './fixtures';

declare global {
  interface Window {
    library: typeof Offcut;
    game: Offcut.MountedGame;
  }
}

const ROOT = join(__dirname, '../..');
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const UNBUNDLED = `<!doctype html><link rel="icon" href="data:,"><body style="height: 200vh">
<button>Ours</button><div id="game" style="width: 320px"></div>
<script type="module">window.library = await import('./node_modules/offcut/dist/browser/offcut.js')</script>`;
const BUNDLED = `<!doctype html><link rel="icon" href="data:,"><div id="game"></div>
<script type="module" src="bundle/page.js"></script>`;
const PAGE = `import { mount } from 'offcut';
import { springs } from './spring';
import tower from './tower';
mount(document.querySelector('#game')!, { level: tower, mechanics: [springs] });`;
const EXAMPLES = readdirSync(join(ROOT, 'examples'));

let scratch: string;
let project: string;
let server: RunningServer | undefined;

async function shell(command: string, cwd = project): Promise<string> {
  const { stdout, stderr } = await promisify(exec)(command, { cwd, maxBuffer: 1e8 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stripVTControlCharacters(stdout + stderr).replaceAll(' PASS  ', 'PASS ');
}

function write(name: string, text: string): void {
  mkdirSync(dirname(join(project, name)), { recursive: true });
  writeFileSync(join(project, name), text);
}

/** Packs the build that is there. From the checkout itself, some versions of npm would build it again. */
async function pack(): Promise<string> {
  const copy = join(scratch, 'package');
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of manifest.files) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  await shell('npm pack', copy);
  return join(copy, `offcut-${manifest.version}.tgz`);
}

async function openUnbundled(page: Page): Promise<void> {
  await page.goto(`${server?.url}unbundled.html`);
  await page.waitForFunction(() => 'library' in window);
}

test.describe.configure({ mode: 'serial' });
test.use({ viewport: { width: 480, height: 360 } });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  scratch = mkdtempSync(join(tmpdir(), 'offcut-package-'));
  project = join(scratch, 'My game');
  await shell('npm init -y', scratch);
  await shell(`${INSTALL} "${await pack()}"`, scratch);
  await shell('npx --no offcut init "My game"', scratch);
  // The starter has to stand on its own.
  rmSync(join(scratch, 'node_modules'), { recursive: true });
  await shell(`${INSTALL} --save-dev esbuild@0.28.2`);

  const tutorial = readFileSync(join(project, 'node_modules/offcut/docs/tutorial.md'), 'utf8');
  for (const [, text, name] of tutorial.matchAll(/```\w+\n((?:\/\/|<!--) (\S+).*?)```/gs)) write(name, text);
  write('unbundled.html', UNBUNDLED);
  write('index.html', BUNDLED);
  write('src/page.ts', PAGE);
  for (const name of EXAMPLES) {
    cpSync(join(ROOT, 'examples', name), join(project, name), { recursive: true });
    cpSync(join(project, 'tsconfig.json'), join(project, name, 'tsconfig.json'));
  }
  server = await serve({ siteDirectory: project, port: 0 });
});

test.afterAll(async () => {
  await server?.close();
  rmSync(scratch, { recursive: true, force: true });
});

test("the starter's, the tutorial's and the examples' tests, types and routes pass", async () => {
  const [tests, , first, starter] = await Promise.all(
    ['npm test', 'npm run check', 'npm run route', 'npx --no offcut run src/level.ts --route'].map((line) =>
      shell(line),
    ),
  );
  for (const folder of ['', ...EXAMPLES.map((name) => `${name}/`)]) expect(tests).toContain(`PASS ${folder}tests/`);
  expect(tests).toContain('PASS tests/tower.test.ts');
  expect(first).toContain('The Crossing: won');
  expect(starter).toContain('Special Delivery: won');
  await Promise.all(EXAMPLES.map((name) => shell(`npx --no -- tsc -p ${name}`)));
});

for (const folder of ['.', ...EXAMPLES]) {
  test(`the game in ${folder} builds, and its site wins as Node does`, async ({ page }) => {
    const game = `${folder}/src/game.ts`;
    await shell(folder === '.' ? 'npm run build' : `npx --no offcut build ${game} --out ${folder}/dist`);
    await open(page, `${server?.url}${folder}/dist/index.html?quality=basic&manual`);
    const { hash, outcome, triangles } = await page.evaluate(async () => {
      window.offcut.runRoute();
      return { ...window.offcut.report(), ...(await window.offcut.render()) };
    });
    expect([outcome, triangles > 0]).toEqual(['won', true]);
    expect(await shell(`npx --no offcut run ${game} --route`)).toContain(`hash ${hash}`);
  });
}

test('import and require give the same names, and the types hold under Node resolution', async () => {
  write(
    'both/esm.mts',
    "import { createWorld, systems } from 'offcut';\nexport const used = [createWorld, systems.fade];",
  );
  write(
    'both/cjs.cts',
    "import offcut = require('offcut');\n// @ts-expect-error\noffcut.definePrefab({ body: { mas: 1 } });",
  );
  write('both/tsconfig.json', JSON.stringify({ compilerOptions: { module: 'node16', strict: true, noEmit: true } }));
  const [required, imported] = await Promise.all([
    shell(`node -p "Object.keys(require('offcut')).sort().join()"`),
    shell(`node -e "import('offcut').then((all) => console.log(Object.keys(all).join()))"`),
    shell('npx --no -- tsc -p both'),
  ]);
  expect(required).toContain('createWorld');
  expect(imported.trim().split(',')).toEqual(expect.arrayContaining(required.trim().split(',')));
});

test('no file names the folder it was built in', () => {
  const dist = join(project, 'node_modules/offcut/dist');
  const texts = readdirSync(dist, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(js|ts|css|html)$/.test(name),
  );
  expect(texts.filter((name) => readFileSync(join(dist, name), 'utf8').includes(`${ROOT}/`))).toEqual([]);
});

test('the installed command serves the game with its models', async ({ page }) => {
  await page.setViewportSize(SMALL);
  await whilePlaying(
    'yard',
    async (address) => {
      await open(page, `${address}&quality=basic&manual`);
      const models = readdirSync(join(project, 'node_modules/offcut/dist/site/models'));
      expect(models.filter((name) => !name.endsWith('.gz'))).toHaveLength(
        readdirSync(join(ROOT, 'assets/models')).length,
      );
      for (const model of models)
        expect((await page.request.get(new URL(`models/${model}`, address).href)).ok()).toBe(true);
    },
    join(project, 'node_modules/offcut/dist/cli/offcut.js'),
  );
});

test('a bundled page mounts a level with its own mechanic', async ({ page }) => {
  await shell('npx --no -- esbuild src/page.ts --bundle --format=esm --splitting --outdir=bundle');
  await page.goto(server?.url ?? '');
  const game = page.frameLocator('#game iframe');
  const play = game.getByRole('button', { name: 'Play', exact: true });
  await play.waitFor();
  await expect(game.getByRole('group', { name: 'Chapter' })).toHaveCount(0);
  await play.click();
  await page.keyboard.down('KeyW');
  await expect(game.locator('.overlay')).toHaveAttribute('data-screen', 'won');
});

test('a mounted game leaves the page its styles and keys, and goes without trace', async ({ page }) => {
  await openUnbundled(page);
  const look = (): Promise<unknown> =>
    page.evaluate(() =>
      ['html', 'body', 'button']
        .map((tag) => getComputedStyle(document.querySelector(tag)!))
        .map(({ font, margin, overflow }) => [font, margin, overflow]),
    );
  const before = await look();
  await page.getByRole('button', { name: 'Ours' }).focus();
  await page.evaluate((level) => {
    window.game = window.library.mount(document.querySelector('#game')!, { level, quality: 'basic' });
    return window.game.ready;
  }, OPEN_FLOOR);

  expect(await look()).toEqual(before);
  expect(await page.locator('iframe').boundingBox()).toMatchObject({ width: 320, height: 180 });
  await expect(page.getByRole('button', { name: 'Ours' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => scrollY > 0);

  await page.evaluate(() => window.game.dispose());
  expect(page.frames()).toHaveLength(1);
  await expect(page.locator('#game')).toBeEmpty();
  await expect(page.evaluate(() => window.game.report())).rejects.toThrow('disposed');
});

test('with no bundler, a mounted chapter draws its models and matches Node bit for bit', async ({ page }) => {
  await openUnbundled(page);
  const { hash, triangles } = await page.evaluate(async () => {
    const game = window.library.mount(document.querySelector('#game')!, {
      level: 'roundup',
      quality: 'basic',
      manual: true,
    });
    await game.ready;
    game.runRoute(120);
    return { ...game.report(), ...(await game.render()) };
  });
  expect(triangles).toBeGreaterThan(0);
  expect(await shell('npx --no offcut run roundup --route --ticks 120')).toContain(`hash ${hash}`);
});

test("a mounted level's models come from its folder, and its mistakes are named", async ({ page }) => {
  write('my art/slab é.obj', 'v -3 0 -1\nv -3 0 1\nv 3 1 1\nf 1 2 3\n');
  await openUnbundled(page);
  const placing = (file: string): Promise<unknown> =>
    page.evaluate(async (file) => {
      const level: Offcut.Level = {
        format: 1,
        name: 'Art',
        entities: [{ prefab: 'model', position: [0, 0, 0], model: { file } }],
      };
      const game = window.library.mount(document.body, { level, folder: 'my art', quality: 'basic', manual: true });
      await game.ready;
      return game.report().entities[0].size;
    }, file);
  expect(await placing('slab é.obj')).toEqual([6, 1, 2]);
  await expect(placing('')).rejects.toThrow('level: entities[0].model.file is missing');
});
