import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { offcut } from '../../src/cli/commands';
import { init } from '../../src/cli/init';
import { GAME } from '../support/stock';

const ROOT = join(__dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'offcut-init-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const lines: string[] = [];
const terminal = { out: (line: string) => lines.push(line), error: (line: string) => lines.push(line) };
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function folderWith(name: string, files: Record<string, string>): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

test('a new project carries the package with it', () => {
  const root = folderWith('package', {
    'package.json': '{ "name": "offcut", "version": "1.2.3", "files": ["starter"] }',
  });
  cpSync(join(ROOT, 'starter'), join(root, 'starter'), { recursive: true });
  const folder = join(scratch, 'deep', 'Café game');
  init([folder], terminal, root);

  expect(manifestIn(folder)).toMatchObject({
    name: 'cafe-game',
    dependencies: { offcut: 'file:vendor/offcut-1.2.3.tgz' },
  });
  for (const file of ['vendor/offcut-1.2.3.tgz', '.gitignore', 'src/level.ts', 'tests/game.test.ts'])
    expect(existsSync(join(folder, file))).toBe(true);
  expect(lines).toContain(`  cd "${folder}"`);
});

test("adds to the user's manifest and keeps their files", async () => {
  const theirs = {
    name: 'theirs',
    scripts: { test: 'echo "Error: no test specified" && exit 1', start: 'vite' },
    dependencies: { offcut: 'file:../offcut.tgz', typescript: '5' },
  };
  const folder = folderWith('theirs', {
    'package.json': JSON.stringify(theirs),
    'README.md': 'Mine',
    'jest.config.js': '',
  });
  expect(await offcut(['init', folder], terminal, GAME)).toBe(0);

  const merged = manifestIn(folder);
  expect(merged).toMatchObject({ ...theirs, scripts: { test: 'jest', start: 'vite' } });
  expect(merged.devDependencies).not.toHaveProperty('typescript');
  expect(merged).not.toHaveProperty('jest');
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('Mine');
  expect(existsSync(join(folder, 'vendor'))).toBe(false);

  writeFileSync(join(folder, 'src/level.ts'), 'edited');
  expect(await offcut(['init', folder], terminal, GAME)).toBe(0);
  expect(readFileSync(join(folder, 'src/level.ts'), 'utf8')).toBe('edited');
  expect(manifestIn(folder)).toEqual(merged);
});

test('a wrong call exits 2, and a folder that cannot take the starter exits 1', async () => {
  for (const args of [[], [''], ['a', 'b'], ['--force']])
    expect(await offcut(['init', ...args], terminal, GAME)).toBe(2);
  const folder = folderWith('broken', { 'package.json': '{ "name": ' });
  for (const target of [folder, join(folder, 'package.json'), join(folder, 'package.json', 'game')]) {
    expect(await offcut(['init', target], terminal, GAME)).toBe(1);
    expect(lines.at(-1)).toContain('package.json');
  }
  expect(existsSync(join(folder, 'src'))).toBe(false);
});

test('the starter uses the versions that Offcut is tested with', () => {
  expect(manifestIn(ROOT).devDependencies).toMatchObject(manifestIn(join(ROOT, 'starter')).devDependencies);
});

test.each([
  ['tabs and CRLF', '\t', '\r\n', ''],
  ['four spaces and a byte-order mark', '    ', '\n', '\uFEFF'],
])('keeps the comments and layout of a manifest with %s', async (what, indent, newline, mark) => {
  const theirs = [
    `${mark}// My game`,
    '{',
    `${indent}"//": "one note",`,
    `${indent}"//": "another",`,
    `${indent}"files": ["a",  "b"], /* packed */`,
    '',
    `${indent}"dependencies": { "offcut": "1" }, // pinned`,
    '}',
  ];
  const folder = folderWith(what, { 'package.json': theirs.join(newline) });
  expect(await offcut(['init', folder], terminal, GAME)).toBe(0);

  const edited = readFileSync(join(folder, 'package.json'), 'utf8').split(newline);
  expect(edited.slice(0, 8)).toEqual([...theirs.slice(0, 7), `${indent}"scripts": {`]);
  expect(edited).toContain(`${indent}${indent}"test": "jest",`);
  expect(edited.at(-1)).toBe('}');
});

test('a folder that has a game gets none of the starter game, and each new game has an id of its own', () => {
  const manifest = { 'package.json': '{ "dependencies": { "offcut": "1" } }' };
  const [mine, ...fresh] = ['has a game', 'same', 'Same!'].map((name) => folderWith(name, manifest));
  mkdirSync(join(mine, 'src'));
  writeFileSync(join(mine, 'src/game.ts'), 'mine');
  for (const folder of [mine, ...fresh]) init([folder], terminal, ROOT);

  expect(['tsconfig.json', 'src/toll.ts', 'tests'].map((name) => existsSync(join(mine, name)))).toEqual([
    true,
    false,
    false,
  ]);
  const ids = fresh.map((folder) => /id: '(same-\w+)'/.exec(readFileSync(join(folder, 'src/game.ts'), 'utf8'))![1]);
  expect(ids[0]).not.toBe(ids[1]);
});
