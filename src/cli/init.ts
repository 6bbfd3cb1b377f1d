import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isEqual, isRecord } from '../ecs/record';
import { InputError } from '../formats/errors';
import { decodeText, parseJson } from '../formats/json';
import { parseCall, UsageError, type Terminal } from './arguments';
import { editJsonFile } from './edit-json';
import { readBytes } from './files';
import { replaceFile } from './output-files';
import { ROOT } from './root';

type Manifest = Record<string, unknown>;

const MANIFEST = 'package.json';
const GAME = 'src/game.ts';
const STARTER_ID = "id: 'my-game'";
/** npm leaves a `.gitignore` out of a package, so the starter's has no dot until it is written. */
const RENAMED: Partial<Record<string, string>> = { gitignore: '.gitignore' };
/** How the `test` script that `npm init` writes begins. */
const NO_TEST = 'echo "Error: no test specified"';

function readManifest(file: string): Manifest {
  // npm's way to write comments is a key of "//", as often as needed.
  const manifest = parseJson(decodeText(readBytes(file)), file, (key) => key === '//');
  if (!isRecord(manifest)) throw new InputError(`${file}: the top level must be an object`);
  return manifest;
}

function section(manifest: Manifest, name: string): Manifest {
  return isRecord(manifest[name]) ? manifest[name] : {};
}

/** A broken symbolic link counts as an existing file. */
function isTaken(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

function filesIn(folder: string, under = ''): string[] {
  return readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(folder, `${under}${entry.name}/`) : under + entry.name,
  );
}

function packageName(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const name = words?.join('-') ?? 'offcut';
  // npm will not install a package under one of the same name.
  return name === 'offcut' ? 'my-game' : name;
}

/** Packs this package into the project, so that it installs without Offcut being in a registry. */
function vendor(root: string, folder: string): string {
  const { scripts, devDependencies, ...own } = readManifest(join(root, MANIFEST));
  const path = `vendor/offcut-${String(own.version)}.tgz`;
  if (isTaken(join(folder, path))) return path;
  // From a copy with no scripts, because packing would run the build.
  const copy = mkdtempSync(join(tmpdir(), 'offcut-'));
  try {
    for (const name of [...(own.files as string[]), 'LICENSE', 'README.md'].filter((each) => isTaken(join(root, each))))
      cpSync(join(root, name), join(copy, name), { recursive: true });
    writeFileSync(join(copy, MANIFEST), JSON.stringify(own, null, 2));
    // On Windows npm is a .cmd file, which only a shell can start.
    const { status, stderr } = spawnSync('npm pack --loglevel=error --pack-destination=.', { cwd: copy, shell: true });
    if (status !== 0) throw new InputError(`${path}: "npm pack" could not make it: ${String(stderr).trim()}`);
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    copyFileSync(join(copy, basename(path)), join(folder, path));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
  return path;
}

/** Adds what the user's package.json lacks, and changes nothing that it has. */
function merge(existing: Manifest, starter: Manifest, hasJestFile: boolean, offcut: () => string): Manifest {
  const installed = { ...section(existing, 'dependencies'), ...section(existing, 'devDependencies') };
  const tools = Object.entries(section(starter, 'devDependencies')).filter(([name]) => !(name in installed));
  const scripts = Object.entries(section(existing, 'scripts')).filter(([, line]) => !String(line).startsWith(NO_TEST));
  return {
    ...existing,
    scripts: { ...section(existing, 'scripts'), ...section(starter, 'scripts'), ...Object.fromEntries(scripts) },
    ...(!('offcut' in installed) && { dependencies: { ...section(existing, 'dependencies'), offcut: offcut() } }),
    devDependencies: { ...section(existing, 'devDependencies'), ...Object.fromEntries(tools) },
    // Jest refuses to run with two configurations.
    ...(!hasJestFile && { jest: existing.jest ?? starter.jest }),
  };
}

function editManifest(file: string, before: Manifest, after: Manifest): void {
  replaceFile(file, editJsonFile(readBytes(file), before, after));
}

function writeStarter(root: string, folder: string, terminal: Terminal): void {
  const starter = join(root, 'starter');
  const file = join(folder, MANIFEST);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${folder}: this is a file, not a folder`);
  const template = readManifest(join(starter, MANIFEST));
  const hadManifest = isTaken(file);
  const existing = hadManifest
    ? readManifest(file)
    : { name: packageName(folder), private: true, engines: template.engines };
  mkdirSync(folder, { recursive: true });
  const hasJestFile = readdirSync(folder).some((name) => name.startsWith('jest.config.'));
  const merged = merge(existing, template, hasJestFile, () => `file:${vendor(root, folder)}`);
  const changed = !isEqual(merged, existing);
  if (hadManifest && changed) editManifest(file, existing, merged);
  else if (changed) writeFileSync(file, `${JSON.stringify(merged, null, 2)}\n`);
  terminal.out(`  ${changed ? (hadManifest ? 'added to' : 'wrote') : 'kept your'} ${MANIFEST}`);

  // Games on one host share an origin, so two that were begun in folders of the same name must differ.
  const id = `${packageName(folder)}-${randomBytes(3).toString('hex')}`;
  // The starter's code and tests belong together, and would fail beside another game.
  const hasGame = isTaken(join(folder, GAME));
  const isWanted = (name: string): boolean => name !== MANIFEST && !(hasGame && /^(?:src|tests)\//.test(name));
  for (const source of filesIn(starter).filter(isWanted)) {
    const name = RENAMED[source] ?? source;
    const target = join(folder, name);
    const taken = isTaken(target);
    if (!taken) {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, readFileSync(join(starter, source), 'utf8').replace(STARTER_ID, `id: '${id}'`));
    }
    terminal.out(`  ${taken ? 'kept your' : 'wrote'} ${name}`);
  }
}

/** `offcut init`: writes a starter project. `root` is the folder of the package. */
export function init(args: string[], terminal: Terminal, root = ROOT): void {
  const { subject: folder } = parseCall(args, {});
  if (!folder) throw new UsageError('init needs a folder, such as "my-game" or "."');
  try {
    writeStarter(root, folder, terminal);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(`${folder}: cannot be written: ${message.replace(/^\w+: /, '')}`) : error;
  }
  terminal.out('\nNext:');
  if (resolve(folder) !== resolve('.')) terminal.out(`  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`);
  terminal.out('  npm install');
  terminal.out('  npx jest                     # the autopilot wins your levels');
  terminal.out('  npx offcut play src/game.ts  # play them yourself');
}
