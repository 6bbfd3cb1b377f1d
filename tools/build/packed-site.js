// Makes dist/browser/site.js, which `mount` imports: the built site as data. A user's bundler then needs no setup for
// wasm, CSS or Babylon, and the engine is compiled only once. src/library/packed-site.d.ts describes the module.
const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');

/** The game's own files have a hash in their names. The rest are for the web app, or for reading. */
const USED = /\.[0-9a-f]{8}\.\w+$|^settings\.json$/;

/** @param {string} site the folder of the built site */
function packSite(site) {
  const read = (name) => fs.readFileSync(path.join(site, name));
  const all = fs.readdirSync(site, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  const names = all.filter((name) => USED.test(name)).sort();
  const html = read('index.html').toString();
  const isLinked = (name) => html.includes(name);
  const styles = names.filter((name) => name.endsWith('.css'));
  if (!styles.every(isLinked)) throw new Error('A mounted game cannot load a lazy style sheet.');
  const scripts = names.filter((name) => name.endsWith('.js')).sort((a, b) => isLinked(a) - isLinked(b));
  const zipped = (name) => (all.includes(`${name}.gz`) ? read(`${name}.gz`) : gzipSync(read(name)));
  const files = Object.fromEntries(names.map((name) => [name, zipped(name).toString('base64')]));
  const page = /<body>(.*)<\/body>/s.exec(html)[1];
  const lines = Object.entries({ page, styles, scripts, files }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
  );
  return `/*! Offcut and what it bundles. See THIRD_PARTY_NOTICES.md and dist/site/licenses in its package. */\n${lines.join('\n')}\n`;
}

module.exports = { packSite };
