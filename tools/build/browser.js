// Builds the library for a page, twice. dist/browser stands alone. dist/module is what a user's bundler gets, and
// leaves Babylon and Preact to that bundler, so that the user's views import the same copies as the engine.
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');
const { createJiti } = require('jiti');
const { bundledFiles } = require('./bundled-files');
const { fewChunks } = require('./few-chunks');
const { stockData } = require('./stock-data');
const { styleSheets } = require('./style-sheets');

const { trimLibraries } = createJiti(__filename)('../../src/cli/bundle/babylon.ts');

const ROOT = path.join(__dirname, '../..');
/** What every game imports before its first frame. */
const ENGINE = ['library/browser', 'page/embed', 'app/page', 'app/own-views', 'views'].map((file) =>
  path.join(ROOT, 'src', file),
);

/** @type {import('esbuild').Plugin} */
const leaveShared = {
  name: 'leave-shared',
  setup(build) {
    build.onResolve({ filter: /^preact(\/|$)/ }, () => ({ external: true }));
    // webpack wants the extension on an import from an ES module.
    build.onResolve({ filter: /^@babylonjs\/core\// }, ({ path: name }) =>
      // Its decoders are no modules of Babylon's, and a user's bundler would need settings for them.
      name.includes('/assets/') ? undefined : { path: name.replace(/(\.js)?$/, '.js'), external: true },
    );
  },
};

async function buildInto(folder, plugins) {
  const outdir = path.join(ROOT, 'dist', folder);
  fs.rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    absWorkingDir: ROOT,
    // The library for Node imports embed.js by name.
    entryPoints: { offcut: 'src/library/browser.ts', views: 'src/library/views.ts', embed: 'src/page/embed.ts' },
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    ...{ bundle: true, splitting: true, format: 'esm', target: 'es2022', minify: true, legalComments: 'none' },
    // The decoders test for these. In an ES module webpack says that they exist, and then leaves them undefined.
    define: { __filename: 'undefined', __dirname: 'undefined' },
    plugins: [fewChunks(ENGINE), ...plugins, trimLibraries, stockData, styleSheets, bundledFiles],
    logLevel: 'warning',
  });
  fs.writeFileSync(path.join(outdir, 'package.json'), '{ "type": "module" }\n');
}

Promise.all([buildInto('browser', []), buildInto('module', [leaveShared])]).catch((error) => {
  // esbuild has printed its own errors.
  if (!error.errors) console.error(error);
  process.exitCode = 1;
});
