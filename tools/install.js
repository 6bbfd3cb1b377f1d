// Installs the packages when they are missing or out of date, so that every npm script works on a fresh clone.
// It runs before anything is installed, so it may use only Node's own modules.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');

function readJson(...parts) {
  return JSON.parse(fs.readFileSync(path.join(root, ...parts), 'utf8'));
}

function installedVersion(folder) {
  try {
    return readJson(folder, 'package.json').version;
  } catch {
    return undefined;
  }
}

/** Compares versions, since a checkout changes file times without changing what is needed. */
function isUpToDate() {
  // npm writes this file last, so an interrupted install has none.
  if (!fs.existsSync(path.join(root, 'node_modules', '.package-lock.json'))) return false;
  return Object.entries(readJson('package-lock.json').packages).every(([folder, wanted]) => {
    if (folder === '') return true;
    const version = installedVersion(folder);
    // Optional packages are mostly binaries for other platforms.
    if (version === undefined) return wanted.optional === true;
    return version === wanted.version;
  });
}

function install() {
  console.error('Installing packages…');
  const options = [
    '--include=dev', // even under NODE_ENV=production
    '--include=optional', // the compiler's native binary
    '--ignore-scripts', // `prepare` would build the game, and no dependency needs its script
    '--global=false', // `npm install --global` passes its setting down to `prepare`
    '--no-audit',
    '--no-fund',
  ];
  // On Windows npm is a .cmd file, which only a shell can start. Stdout is kept for the script that follows.
  const { status } = spawnSync(`npm ci ${options.join(' ')}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error('The packages could not be installed. Fix what npm reports above, then try again.');
    process.exit(1);
  }
}

// npm itself warns of the later versions that `engines` leaves out.
const [oldest] = /\d[\d.]*/.exec(readJson('package.json').engines.node);
if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
  console.error(`Offcut needs Node ${oldest} or later, and this is ${process.versions.node}. See https://nodejs.org.`);
  process.exit(1);
}
if (!isUpToDate()) install();
