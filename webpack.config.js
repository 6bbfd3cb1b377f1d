// Builds the static site into dist/site, the `offcut` command into dist/cli, and the library for Node into
// dist/library. tools/build/browser.js builds the library for a page.
const fs = require('node:fs');
const path = require('node:path');
const { gzipSync } = require('node:zlib');
const HtmlPlugin = require('html-webpack-plugin');
const { createJiti } = require('jiti');
const MinimizerPlugin = require('minimizer-webpack-plugin');
const webpack = require('webpack');
const { dependencies } = require('./package.json');

const importTypeScript = createJiti(__filename);
const { headerFor, isPrecompressed, WORKER } = importTypeScript('./src/cli/bundle/offline.ts');
const { GAME_ID } = importTypeScript('./src/game/id.ts');

/** The full licence texts that the site has to carry. THIRD_PARTY_NOTICES.md says what each one covers. */
const LICENCES = {
  'babylonjs.txt': '@babylonjs/core/license.md',
  'babylonjs-notice.txt': '@babylonjs/core/NOTICE.md',
  'gltf-transform.txt': '@gltf-transform/core/LICENSE.md',
  'property-graph.txt': 'property-graph/LICENSE',
  'draco.txt': '@babylonjs/core/assets/Draco/draco.license',
  'meshoptimizer.txt': 'meshoptimizer/LICENSE.md',
  'havok.txt': '@babylonjs/havok/LICENSE',
  'bitecs.txt': 'bitecs/LICENSE',
  'earcut.txt': 'earcut/LICENSE',
  'valibot.txt': 'valibot/LICENSE.md',
  'jsonc-parser.txt': 'jsonc-parser/LICENSE.md',
  'encoding-japanese.txt': 'encoding-japanese/LICENSE',
  'leven.txt': 'leven/license',
  'idb-keyval.txt': 'idb-keyval/LICENCE',
  'fflate.txt': 'fflate/LICENSE',
  'preact.txt': 'preact/LICENSE',
  'fredoka.txt': '@fontsource/fredoka/LICENSE',
  'webpack.txt': 'webpack/LICENSE',
};

const HEAD = `<title>Offcut</title>
<meta name="description" content="An offcut of wood escapes the factory. A 3D game for the browser." />
<link rel="apple-touch-icon" href="icons/192.png" />`;

const resolve = { extensions: ['.ts', '.tsx', '.js'] };

// webpack's default minifier turns Havok into invalid JavaScript, and reports success.
const MINIFY = {
  minify: MinimizerPlugin.swcMinify,
  extractComments: false,
  // Otherwise swc moves a function with one caller into that caller, which then makes a closure on every call.
  minimizerOptions: { compress: { keep_fnames: true } },
};

const typescript = {
  test: /\.tsx?$/,
  loader: 'swc-loader',
  options: { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } } },
};

/** Puts a `.gz` beside each file that shrinks, for `offcut play` and any host that looks for one. */
function precompress(compiler) {
  compiler.hooks.thisCompilation.tap('precompress', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_TRANSFER;
    compilation.hooks.processAssets.tap({ name: 'precompress', stage }, () => {
      for (const { name, source } of compilation.getAssets()) {
        if (!isPrecompressed(name)) continue;
        compilation.emitAsset(`${name}.gz`, new webpack.sources.RawSource(gzipSync(source.buffer(), { level: 9 })));
      }
    });
  });
}

function describeBuild(compiler) {
  compiler.hooks.thisCompilation.tap('describeBuild', (compilation) => {
    // After the files have their final names, and before they are compressed.
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_HASH + 1;
    compilation.hooks.processAssets.tap({ name: 'describeBuild', stage }, (assets) => {
      if (compilation.errors.length > 0) return;
      const site = new Map(Object.entries(assets).map(([name, source]) => [name, source.buffer()]));
      compilation.updateAsset(WORKER, (code) => new webpack.sources.ConcatSource(headerFor(GAME_ID, site), code));
    });
  });
}

function markExecutable(compiler) {
  compiler.hooks.assetEmitted.tap('markExecutable', (name, { targetPath }) => {
    if (name.startsWith('cli')) fs.chmodSync(targetPath, 0o755);
  });
}

function site(production) {
  const name = production ? '[name].[contenthash:8]' : '[name]';
  return {
    name: 'site',
    context: __dirname,
    target: ['web', 'es2022'],
    entry: {
      main: './src/page/main.ts',
      ...(production && { worker: { import: './src/page/worker.ts', filename: WORKER } }),
    },
    output: {
      path: path.join(__dirname, 'dist', 'site'),
      filename: `${name}.js`,
      cssFilename: `${name}.css`,
      assetModuleFilename: `${name}[ext]`,
      // Relative URLs, so that the site runs from any sub-path.
      publicPath: '',
      // Under `npm start`, a module that threw throws for every importer, which then keeps the last good one.
      strictModuleErrorHandling: !production,
      clean: true,
      copy: [
        'assets/settings.json',
        'level.schema.json',
        'assets/manifest.json',
        { from: 'assets/icons', to: 'icons' },
        'THIRD_PARTY_NOTICES.md',
        { from: 'LICENSE', filename: 'LICENSE.txt' },
        ...Object.entries(LICENCES).map(([filename, file]) => ({
          from: `node_modules/${file}`,
          to: 'licenses',
          filename,
        })),
      ],
    },
    resolve,
    experiments: { css: true, html: false },
    module: {
      rules: [
        !production && { test: /\.tsx?$/, loader: './tools/hot-loader.js' },
        typescript,
        { test: /\.(wasm|woff2?|svg|png|webp)$/, type: 'asset/resource' },
        { test: /\.(obj|mtl|glb)$/, type: 'asset/resource', generator: { filename: `models/${name}[ext]` } },
        {
          // Babylon imports each shader on first use: a tiny chunk and a stalled frame apiece. Bundle them instead,
          // and leave lazy only the decoders and screenshot tools that the game may never need.
          test: /@babylonjs[\\/]core[\\/].*\.js$/,
          exclude: /textureLoaderManager|renderTargetTexture|prefilteredCubeTexture|rawTexture2DArray/,
          parser: { dynamicImportMode: 'eager' },
        },
        // A CommonJS script in a package of ES modules.
        { test: /basis_transcoder\.js$/, type: 'javascript/auto' },
        // The app fetches the wasm and hands it over, so Havok's own reference to it is never followed.
        { test: /HavokPhysics_es\.js$/, parser: { url: false } },
      ],
    },
    plugins: [
      new HtmlPlugin({
        templateContent: fs
          .readFileSync(path.join(__dirname, 'src/page/index.html'), 'utf8')
          .replace('</head>', `${HEAD}</head>`),
        favicon: 'assets/icon.svg',
        chunks: ['main'],
        meta: production && { 'service-worker': WORKER },
      }),
      // The game draws with WebGL2 alone, so the WebGPU twin of each shader is dead weight.
      new webpack.NormalModuleReplacementPlugin(/\/ShadersWGSL\//, 'data:text/javascript,export{}'),
      // glTF Transform and the decoders ask for these only when they run in Node.
      new webpack.IgnorePlugin({ resourceRegExp: /^(node:)?(fs|path)$/ }),
      // Havok reads this, and webpack would fill in the file:/// path of whoever built the site.
      new webpack.DefinePlugin({ 'import.meta.url': 'document.baseURI' }),
      // Leaves out the code that only `npm start` runs.
      production && new webpack.DefinePlugin({ 'import.meta.webpackHot': 'undefined' }),
      production && describeBuild,
      production && precompress,
    ],
    optimization: {
      minimizer: [new MinimizerPlugin(MINIFY)],
      // One style sheet, so that its rules are in the same order whichever chunks arrive first. The editor brings its own.
      splitChunks: {
        cacheGroups: {
          styles: { name: 'styles', test: /^(?!.*src[\\/]editor[\\/]).*\.css$/, chunks: 'all', enforce: true },
        },
      },
      // Under `npm start`, the last good build stays, and the game itself shows what is wrong.
      emitOnErrors: false,
    },
    devtool: production ? false : 'eval-cheap-module-source-map',
    // webpack's 250 kB hint means nothing for a 3D engine.
    performance: false,
    stats: 'minimal',
    infrastructureLogging: { level: 'warn' },
    devServer: {
      host: '127.0.0.1',
      port: 'auto',
      static: false,
      hot: true,
      client: { logging: 'warn', overlay: false },
      onListening: ({ server }) => console.log(`Offcut is at http://127.0.0.1:${server.address().port}/`),
    },
  };
}

/** The command and the library share nearly all their modules, so one compilation makes both. */
const node = {
  name: 'node',
  context: __dirname,
  target: 'node20',
  entry: {
    'cli/offcut': './src/cli/main.ts',
    // Node and Jest can both see these names from `import`, so there is no second copy as an ES module.
    'library/index': { import: './src/index.ts', library: { type: 'commonjs-static' } },
  },
  output: {
    path: path.join(__dirname, 'dist'),
    asyncChunks: false,
    copy: [{ from: 'assets/models/walker.glb', to: 'models' }],
  },
  resolve,
  // The command finds the site and Havok's wasm from where it is installed, so these must keep Node's meaning.
  node: { __dirname: false, __filename: false },
  module: {
    // Offcut's views are compiled with its levels, but never loaded here.
    rules: [typescript, { test: /\.(png|webp)$/, type: 'asset/resource', generator: { emit: false } }],
    parser: { javascript: { createRequire: false } },
  },
  externalsType: 'commonjs',
  // These are or need ES modules, which Jest and early versions of Node 20 cannot `require`.
  externals: [
    ...Object.keys(dependencies).filter((name) => !/^(earcut$|leven$|@gltf-transform)/.test(name)),
    { '../page/embed': 'import ../module/embed.js' },
  ],
  plugins: [
    // Jest's sandbox makes every global slow to reach, and the simulation leans on these.
    new webpack.BannerPlugin({ banner: 'var { Math, Infinity } = globalThis;', raw: true, test: /^library/ }),
    new webpack.BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: /^cli/ }),
    // Jest's jsdom environment has no such global.
    new webpack.ProvidePlugin({ TextDecoder: ['node:util', 'TextDecoder'] }),
    markExecutable,
  ],
  // Unminified, so that a stack trace in a bug report can be read.
  optimization: { minimize: false },
  devtool: false,
  stats: 'minimal',
};

module.exports = (_env, { mode }) => [site(mode !== 'development'), node];
