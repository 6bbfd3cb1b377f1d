// Finds the Chromium that browser tests and screenshots use. Run on its own, it only checks that there is one.
const fs = require('node:fs');
const path = require('node:path');

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome'];
const WINDOWS_APPS = ['Chromium', 'Google\\Chrome'];

const ADVICE = `No Chromium was found. Install Chromium or Google Chrome:

  Debian   sudo apt-get install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome

If it is installed somewhere unusual, set CHROMIUM_PATH to its executable.`;

const FLAGS = [
  // Let WebGL fall back to software on a machine with no GPU.
  '--enable-unsafe-swiftshader',
  // Keep the browser itself off the network.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, file));
}

function usualPlaces() {
  const { HOME = '', LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  if (process.platform === 'darwin') {
    const folders = ['/Applications', path.join(HOME, 'Applications')];
    return MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  }
  if (process.platform === 'win32') {
    const folders = [LOCALAPPDATA, PROGRAMFILES, PROGRAMFILES_X86].filter(Boolean);
    return WINDOWS_APPS.flatMap((app) => folders.map((folder) => path.join(folder, app, 'Application', 'chrome.exe')));
  }
  return [];
}

/** The executable named by CHROMIUM_PATH, or else the first one on PATH or in a usual place. Throws advice if none. */
function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (isExecutable(chosen)) return path.resolve(chosen);
    throw new Error(`CHROMIUM_PATH is ${chosen}, which is not an executable file. Correct it, or unset it to search.`);
  }
  const found = [...COMMANDS.flatMap(onPath), ...usualPlaces()].find(isExecutable);
  if (!found) throw new Error(ADVICE);
  return found;
}

/** Options for Playwright's `chromium.launch`. */
function launchOptions() {
  return { executablePath: findChromium(), args: FLAGS };
}

module.exports = { findChromium, launchOptions, isExecutable, onPath };

if (require.main === module) {
  try {
    console.log(`Using ${findChromium()}`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
