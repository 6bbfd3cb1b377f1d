// An esbuild plugin that turns src/library/stock.ts into data, so that a page downloads no stock mechanic until it
// mounts a game.
const { deepStrictEqual } = require('node:assert');
const path = require('node:path');
const esbuild = require('esbuild');

const LIBRARY = path.join(__dirname, '../../src/library');

async function asData(file) {
  const { outputFiles } = await esbuild.build({
    ...{ entryPoints: [file], bundle: true, format: 'cjs', write: false, logLevel: 'error' },
  });
  const evaluated = { exports: {} };
  new Function('module', outputFiles[0].text)(evaluated);
  const { prefabs, components } = evaluated.exports.STOCK;
  const json = JSON.stringify([...prefabs]);
  deepStrictEqual(new Map(JSON.parse(json)), prefabs, 'A stock prefab holds something that JSON cannot.');
  const needs = Object.fromEntries(Object.entries(components).map(([name, { needs }]) => [name, { needs }]));
  return `export const STOCK = { prefabs: new Map(${json}), components: ${JSON.stringify(needs)} };`;
}

/** @type {import('esbuild').Plugin} */
const stockData = {
  name: 'stock-data',
  setup(build) {
    build.onLoad({ filter: /library[\\/]stock\.ts$/ }, async ({ path: file }) => ({ contents: await asData(file) }));
    // The entry imports this only for its types.
    build.onResolve({ filter: /^\.\.\/mechanics$/ }, ({ resolveDir }) =>
      resolveDir === LIBRARY ? { path: path.join(LIBRARY, 'stock.ts') } : undefined,
    );
  },
};

module.exports = { stockData };
