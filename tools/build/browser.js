// Builds the library for a page, twice. dist/browser stands alone. dist/module is what a user's bundler gets, and
// leaves Babylon to that bundler, so that the user's views import the same copy as draws.
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');
const { bundledFiles } = require('./bundled-files');
const { styleSheets } = require('./style-sheets');

const ROOT = path.join(__dirname, '../..');

/** @type {import('esbuild').Plugin} */
const externalBabylon = {
  name: 'external-babylon',
  setup(build) {
    // webpack wants the extension on an import from an ES module.
    build.onResolve({ filter: /^@babylonjs\/core\// }, ({ path: name }) => ({
      path: name.replace(/(\.js)?$/, '.js'),
      external: true,
    }));
  },
};

async function buildInto(folder, plugins) {
  const outdir = path.join(ROOT, 'dist', folder);
  fs.rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    // The library for Node imports embed.js by name.
    entryPoints: { offcut: 'src/library/browser.ts', embed: 'src/page/embed.ts' },
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    ...{ bundle: true, splitting: true, format: 'esm', target: 'es2022', minify: true, legalComments: 'none' },
    plugins: [...plugins, styleSheets, bundledFiles],
    logLevel: 'warning',
  });
  fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n');
}

Promise.all([buildInto('browser', []), buildInto('module', [externalBabylon])]).catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
