import { resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { compile, SHARED, type Bundle } from './compile';

/** Bundles a game's own code with none of the engine's. `addressOf` says where a shared module is instead. */
export function compileOwn(
  file: string,
  options: BuildOptions = {},
  addressOf = (specifier: string): string => specifier,
): Promise<Bundle> {
  const leaveShared: Plugin = {
    name: 'leave shared',
    setup: (build) => build.onResolve({ filter: SHARED }, ({ path }) => ({ path: addressOf(path), external: true })),
  };
  return compile({
    entryPoints: { game: resolve(file) },
    ...options,
    plugins: [...(options.plugins ?? []), leaveShared],
  });
}

/** The code of a bundle, as one text. */
export function codeOf({ files }: Bundle): string {
  const scripts = [...files].filter(([name]) => name.endsWith('.js'));
  return scripts.map(([, bytes]) => new TextDecoder().decode(bytes)).join('\n');
}

/** The shared modules that a game's own code imports, when it was compiled with their names for addresses. */
export function sharedImportsOf({ metafile }: Bundle): string[] {
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
  return [...new Set(imports.filter((path) => SHARED.test(path)))].sort();
}
