// An esbuild plugin. esbuild makes a chunk for each set of entries that share a module, which with some fifty lazy
// imports cuts the engine into 180 files. If every lazy import also imports the whole engine, that stays in one.
const { readFile } = require('node:fs/promises');

const SUFFIX = '?lazy';

/**
 * @param {string[]} engine the files that every game needs, and that have been asked for before any other is
 * @returns {import('esbuild').Plugin}
 */
function fewChunks(engine) {
  const imports = engine.map((file) => `import ${JSON.stringify(file)};`).join('');
  return {
    name: 'few-chunks',
    setup(build) {
      build.onResolve({ filter: /^[^?]+$/ }, async ({ path, kind, resolveDir, importer }) => {
        if (kind !== 'dynamic-import' || /[\\/]mount\.ts$/.test(importer)) return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        if (found.external || found.namespace !== 'file' || found.errors.length > 0) return undefined;
        const source = await readFile(found.path, 'utf8');
        // Only an ES module's exports can be passed on.
        return /^export\b/m.test(source) ? { path: found.path, suffix: SUFFIX, pluginData: source } : undefined;
      });
      build.onLoad({ filter: /./ }, ({ path, suffix, pluginData: source }) => {
        if (suffix !== SUFFIX) return undefined;
        const hasDefault = /^export (default\b|\{[^}]*\bdefault\s*[,}])/m.test(source);
        const exports = ['*', ...(hasDefault ? ['{ default }'] : [])];
        return { contents: imports + exports.map((names) => `export ${names} from ${JSON.stringify(path)};`).join('') };
      });
    },
  };
}

module.exports = { fewChunks };
