// An esbuild plugin. The library's entry imports every stock mechanic, only to export their prefabs. This gives it the
// prefabs as data, so that a page downloads no mechanic until it mounts a game.
const { deepStrictEqual } = require('node:assert');
const path = require('node:path');
const esbuild = require('esbuild');

const SOURCE = path.join(__dirname, '../../src');

async function prefabsAsJson() {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(SOURCE, 'mechanics/stock.ts')],
    ...{ bundle: true, format: 'cjs', write: false, logLevel: 'error' },
  });
  const stock = { exports: {} };
  new Function('module', outputFiles[0].text)(stock);
  const prefabs = [...stock.exports.STOCK_RULES.prefabs];
  const json = JSON.stringify(prefabs);
  deepStrictEqual(JSON.parse(json), prefabs, 'A stock prefab holds something that JSON cannot.');
  return json;
}

/** @type {import('esbuild').Plugin} */
const stockPrefabs = {
  name: 'stock-prefabs',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/mechanics(\/stock)?$/ }, ({ importer }) =>
      importer === path.join(SOURCE, 'library/authoring.ts') ? { path: 'stock-prefabs', namespace: 'made' } : undefined,
    );
    build.onLoad({ filter: /^stock-prefabs$/, namespace: 'made' }, async () => ({
      contents: `export const STOCK_RULES = { prefabs: new Map(${await prefabsAsJson()}) };`,
    }));
  },
};

module.exports = { stockPrefabs };
