import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

const SHADER_IMPORT = /\bimport\("([^"]*\/Shaders(WGSL)?\/[^"]+)"\)/g;

/** Babylon imports each shader on first use, which would cost a request and a stalled frame apiece. */
function importShadersStatically(source: string): string {
  const imports: string[] = [];
  const code = source.replace(SHADER_IMPORT, (_call, path: string, isWebGpu?: string) => {
    if (isWebGpu) return 'Promise.resolve({})';
    return `Promise.resolve(shader$${imports.push(`import * as shader$${imports.length + 1} from "${path}";`)})`;
  });
  return `${code}\n${imports.join('\n')}`;
}

/** Leaves out of Babylon and Havok what a game never runs. */
export const trimLibraries: Plugin = {
  name: 'trim libraries',
  setup(build) {
    // The engine draws with WebGL2 alone, so it needs no shader's WebGPU twin.
    build.onLoad({ filter: /@babylonjs[\\/]core[\\/]ShadersWGSL[\\/]/ }, () => ({ contents: '' }));
    build.onLoad({ filter: /@babylonjs[\\/]core[\\/].*\.js$/ }, async ({ path }) => ({
      contents: importShadersStatically(await readFile(path, 'utf8')),
    }));
    // Havok is handed its wasm. Another bundler would follow this reference, and emit the file a second time.
    build.onLoad({ filter: /HavokPhysics_es\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll('import.meta.url', 'undefined'),
    }));
  },
};
