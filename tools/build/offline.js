// Tells the service worker which files make up this build. src/app/offline/copy.ts describes what it is given.
const { createHash } = require('node:crypto');
const { Compilation, sources } = require('webpack');

const WORKER = 'service-worker.js';
/** Files that are not precached: those that the game never fetches, and those that the worker handles separately. */
const NOT_PRECACHED = /^licenses\/|\.(md|txt)$|^(level\.schema\.json|settings\.json|index\.html|service-worker\.js)$/;

const digest = (data, encoding) => createHash('sha256').update(data).digest(encoding);

/** The worker's first line, for a site with these files. */
function headerFor(names, read) {
  const precached = names.filter((name) => !NOT_PRECACHED.test(name)).sort();
  const files = Object.fromEntries(precached.map((name) => [name, `sha256-${digest(read(name), 'base64')}`]));
  const page = read('index.html').toString();
  const version = digest(JSON.stringify([page, files]), 'hex').slice(0, 16);
  return `self.offcutBuild=${JSON.stringify({ version, page, files })};\n`;
}

function describeBuild(compiler) {
  compiler.hooks.thisCompilation.tap('describeBuild', (compilation) => {
    // After the files have their final names, and before they are compressed.
    const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: 'describeBuild', stage }, (assets) => {
      if (compilation.errors.length > 0) return;
      const header = headerFor(Object.keys(assets), (name) => assets[name].buffer());
      compilation.updateAsset(WORKER, (code) => new sources.ConcatSource(header, code));
    });
  });
}

module.exports = { describeBuild, headerFor, WORKER };
