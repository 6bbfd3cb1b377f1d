// Finds the Firefox that replays are checked in, and opens a page in it. Run on its own, it only checks that there is one.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { isExecutable, onPath } = require('./chromium');

const ADVICE = 'No Firefox was found. Install it (on Debian, firefox-esr), or set FIREFOX_PATH to its executable.';

/** The executable named by FIREFOX_PATH, or else the first on PATH or in a usual place. Undefined if there is none. */
function findFirefox() {
  const { FIREFOX_PATH, PROGRAMFILES = '' } = process.env;
  const usual = [
    ...['firefox-esr', 'firefox'].flatMap(onPath),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    path.join(PROGRAMFILES, 'Mozilla Firefox', 'firefox.exe'),
  ];
  return (FIREFOX_PATH ? [FIREFOX_PATH] : usual).find(isExecutable);
}

/** With the page's own server as its only proxy and no name lookups, the browser stays off the network. */
function preferences({ hostname, port }) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'browser.shell.checkDefaultBrowser': false,
    'dom.max_script_run_time': 0,
  };
}

/** Opens `address` headless, with a new profile in `folder`. The caller ends the process. */
function openInFirefox(address, folder) {
  const executable = findFirefox();
  if (!executable) throw new Error(ADVICE);
  fs.mkdirSync(folder, { recursive: true });
  const lines = Object.entries(preferences(new URL(address))).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  fs.writeFileSync(path.join(folder, 'user.js'), lines.join(''));
  const env = { ...process.env, HOME: folder, MOZ_CRASHREPORTER_DISABLE: '1' };
  return spawn(executable, ['--headless', '--no-remote', '--profile', folder, address], { stdio: 'ignore', env });
}

module.exports = { findFirefox, openInFirefox };

if (require.main === module) {
  const found = findFirefox();
  if (found) console.log(`Using ${found}`);
  else console.error(ADVICE);
  process.exitCode = found ? 0 : 1;
}
