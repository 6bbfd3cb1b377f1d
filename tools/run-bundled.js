const { spawnSync } = require('node:child_process');
const { rmSync } = require('node:fs');
const path = require('node:path');
const webpack = require('webpack');

const root = path.resolve(__dirname, '..');
const jsc = { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } };
/** The examples import the package by its name. Here they need nothing of it that makes a page. */
const alias = {
  offcut$: path.join(root, 'src/library/authoring.ts'),
  'offcut/views$': path.join(root, 'src/library/views.ts'),
};

/** Packages stay outside the bundle. Babylon and three are meant to be loaded as ES modules, by whole file names. */
function externals({ request }, done) {
  if (/^[./]|^offcut\b/.test(request) || path.isAbsolute(request)) done();
  else if (request.startsWith('@babylonjs/core')) done(null, `import ${request.replace(/(\.js)?$/, '.js')}`);
  else done(null, `${request.startsWith('three') ? 'import' : 'commonjs'} ${request}`);
}

/** Bundles a TypeScript program and runs it. A loader such as jiti would put a getter in every call between files. */
function runBundled(name, entry) {
  // Inside the project, so that the bundle finds its packages.
  const output = { path: path.join(root, 'dist', name), filename: 'main.js' };
  webpack(
    {
      mode: 'production',
      target: 'node20',
      entry: path.join(root, entry),
      output,
      externals,
      resolve: { extensions: ['.ts', '.tsx', '.js'], alias },
      node: { __filename: false },
      module: {
        parser: { javascript: { createRequire: false } },
        rules: [
          { test: /\.tsx?$/, loader: 'swc-loader', options: { jsc } },
          { test: /\.(glb|obj|mtl|png|webp|svg|wav|css|wasm|woff2)$/, type: 'asset/resource' },
        ],
      },
      optimization: { minimize: false },
    },
    (error, stats) => {
      if (error || stats.hasErrors()) {
        console.error(error ?? stats.toString('errors-only'));
        process.exit(1);
      }
      const bundle = path.join(output.path, output.filename);
      const { status } = spawnSync(process.execPath, [bundle, ...process.argv.slice(2)], { stdio: 'inherit' });
      rmSync(output.path, { recursive: true });
      process.exitCode = status ?? 1;
    },
  );
}

module.exports = { runBundled };
