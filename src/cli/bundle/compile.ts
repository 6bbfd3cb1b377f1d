import { readFile } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import type { BuildFailure, BuildOptions, Loader, Message, Metafile, Plugin } from 'esbuild';
import { InputError } from '../../formats/errors';
import { decodeText } from '../../formats/json';
import { ROOT } from '../root';

/** A site's files, by their paths in it. */
export type Files = Map<string, Uint8Array>;

export interface Bundle {
  files: Files;
  metafile: Metafile;
}

/** Importing one of these gives its address. */
const ASSETS = 'wasm woff woff2 svg png jpg jpeg webp gif ktx2 obj mtl glb gltf bin wav ogg mp3 m4a flac'.split(' ');

/** What the engine and a game's own code must have one copy of between them. */
export const SHARED = /^(?:offcut|@babylonjs\/core|preact)(?:\/|$)/;

export function sourcePath(path: string): string {
  return join(ROOT, 'src', path);
}

const ENTRIES: Partial<Record<string, string>> = {
  offcut: sourcePath('library/authoring.ts'),
  'offcut/views': sourcePath('library/views.ts'),
};

/** Finds the shared modules from this package, so a game needs nothing installed beside it. */
export const fromPackage: Plugin = {
  name: 'from package',
  setup(build) {
    build.onResolve({ filter: SHARED }, ({ path, kind, pluginData }) => {
      if (pluginData === fromPackage) return undefined;
      const entry = ENTRIES[path];
      return entry ? { path: entry } : build.resolve(path, { kind, resolveDir: ROOT, pluginData: fromPackage });
    });
  },
};

/** esbuild reads every file as UTF-8, which is not how every editor saves one. */
const decodeOwnFiles: Plugin = {
  name: 'decode own files',
  setup(build) {
    build.onLoad({ filter: /\.(?:[cm]?[jt]sx?|json)$/, namespace: 'file' }, async ({ path }) =>
      path.includes('node_modules') || path.startsWith(sourcePath(''))
        ? undefined
        : { contents: decodeText(await readFile(path)), loader: extname(path).replace(/^\.[cm]?/, '') as Loader },
    );
  },
};

function describe({ text, location }: Message): string {
  return location ? `${location.file}, line ${location.line}: ${text}` : text;
}

/** Bundles for a page, in memory. Throws an InputError that says where each mistake is. */
export async function compile({ plugins = [], define, ...options }: BuildOptions): Promise<Bundle> {
  const { build } = await import('esbuild');
  try {
    const { outputFiles, metafile } = await build({
      absWorkingDir: resolve('.'),
      bundle: true,
      format: 'esm',
      target: 'es2022',
      jsx: 'automatic',
      jsxImportSource: 'preact',
      loader: Object.fromEntries(ASSETS.map((each) => [`.${each}`, 'file'])),
      define: { 'import.meta.webpackHot': 'undefined', ...define },
      // All in one folder, since the page and not the module is what an asset's address is relative to.
      outdir: 'site',
      entryNames: '[name].[hash]',
      chunkNames: '[name].[hash]',
      assetNames: '[name].[hash]',
      logLevel: 'silent',
      ...options,
      plugins: [...plugins, decodeOwnFiles],
      write: false,
      metafile: true,
    });
    return { files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])), metafile };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    throw errors ? new InputError(errors.map(describe).join('\n')) : error;
  }
}

/** The script and the style sheet that were made for the entry of this name. */
export function outputsOf({ metafile }: Bundle, entry: string): { script: string; styles: string[] } {
  const isOwn = (path: string): boolean => basename(path).startsWith(`${entry}.`) && path.endsWith('.js');
  const [script] = Object.keys(metafile.outputs).filter(isOwn);
  const { cssBundle } = metafile.outputs[script];
  return { script: basename(script), styles: cssBundle === undefined ? [] : [basename(cssBundle)] };
}

/** Modules that are made up on the spot, by the names that import them. */
export function generated(modules: Readonly<Record<string, string>>): Plugin {
  return {
    name: 'generated',
    setup(build) {
      build.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: 'generated' }));
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({
        contents: modules[path.slice('generated:'.length)],
        resolveDir: ROOT,
      }));
    },
  };
}
