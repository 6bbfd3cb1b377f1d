// An esbuild plugin that makes src/page/style-sheets. A user's bundler would put imported CSS in the host's page, and
// a mounted game needs it in its frame.
const path = require('node:path');
const esbuild = require('esbuild');
const { nameOf } = require('./bundled-files');

const SOURCE = path.join(__dirname, '../../src');
const isStory = (file) => file.startsWith(path.join(SOURCE, 'game', path.sep));

/** Joins those of the sheets that `mount` can reach which `includes` accepts. Gives a BundledStyleSheet, as code. */
async function joinSheets(includes) {
  const files = new Set();
  const setup = (build) => {
    build.onResolve({ filter: /./ }, async ({ path: name, kind, resolveDir }) => {
      if (kind !== 'url-token') return undefined;
      if (name.startsWith('data:')) return { external: true };
      const { path: file, errors } = await build.resolve(name, {
        kind: 'import-statement',
        resolveDir,
        pluginData: kind,
      });
      files.add(file);
      return { path: nameOf(file), external: true, errors };
    });
    build.onResolve({ filter: /^[^./]|\/style-sheets$|\/assets\// }, ({ kind, pluginData }) =>
      kind === 'entry-point' || pluginData ? undefined : { external: true },
    );
    build.onLoad({ filter: /\.css$/ }, ({ path: file }) =>
      includes(file) ? undefined : { contents: '', loader: 'css' },
    );
  };
  const { outputFiles } = await esbuild.build({
    ...{ entryPoints: [path.join(SOURCE, 'page/embed.ts')], outdir: 'unwritten', write: false },
    ...{ bundle: true, format: 'esm', minify: true, plugins: [{ name: 'join-sheets', setup }] },
  });
  const text = outputFiles.find((output) => output.path.endsWith('.css'))?.text ?? '';
  const names = [...files].sort().map((file) => `require(${JSON.stringify(file)}).default`);
  return `{ text: ${JSON.stringify(text)}, files: [${names.join()}] }`;
}

let sheets;

/** @type {import('esbuild').Plugin} */
const styleSheets = {
  name: 'style-sheets',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, () => ({ contents: '', loader: 'js' }));
    build.onResolve({ filter: /^\.\/style-sheets$/ }, () => ({ path: 'style-sheets', namespace: 'made' }));
    build.onLoad({ filter: /^style-sheets$/, namespace: 'made' }, async () => {
      const [story, engine] = await (sheets ??= Promise.all([
        joinSheets(isStory),
        joinSheets((file) => !isStory(file)),
      ]));
      return { contents: `export const story = ${story}, engine = ${engine};`, resolveDir: SOURCE };
    });
  },
};

module.exports = { styleSheets };
