import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { sourcePath } from './compile';

const SUFFIX = '?lazy';

/** `mount` is left out, since importing the engine is all that it is lazy about. */
function isEngine(file: string): boolean {
  const isOwn = file.startsWith(sourcePath('')) && file !== sourcePath('library/mount.ts');
  return isOwn || /[\\/]@babylonjs[\\/]core[\\/]/.test(file);
}

/**
 * esbuild makes a chunk for each set of entries that share a module, which with some fifty lazy imports cuts the engine
 * into 180 files. If every lazy import also imports the whole engine, that stays in one. `engine` is the files that
 * every game needs, and that have been asked for before any other is.
 */
export function fewChunks(engine: readonly string[]): Plugin {
  const imports = engine.map((file) => `import ${JSON.stringify(file)};`).join('');
  return {
    name: 'few chunks',
    setup(build) {
      build.onResolve({ filter: /^[^?]+$/ }, async ({ path, kind, resolveDir, importer }) => {
        if (kind !== 'dynamic-import' || !isEngine(importer)) return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        if (found.external || found.namespace !== 'file' || found.errors.length > 0) return undefined;
        const source = await readFile(found.path, 'utf8');
        // Only an ES module's exports can be passed on.
        return /^export\b/m.test(source) ? { path: found.path, suffix: SUFFIX, pluginData: source } : undefined;
      });
      build.onLoad({ filter: /./ }, ({ path, suffix, pluginData }) => {
        if (suffix !== SUFFIX) return undefined;
        const hasDefault = /^export (default\b|\{[^}]*\bdefault\s*[,}])/m.test(pluginData as string);
        const exports = ['*', ...(hasDefault ? ['{ default }'] : [])];
        return { contents: imports + exports.map((names) => `export ${names} from ${JSON.stringify(path)};`).join('') };
      });
    },
  };
}
