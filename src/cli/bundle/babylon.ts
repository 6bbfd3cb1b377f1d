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

/** For the bundler of a page that imports the library. */
function prepareHavok(source: string): string {
  // webpack's minifier inlines these two variables, and so takes them from the list in the wrong order.
  const pops = 'var ptr=destructors.pop();var del=destructors.pop();';
  if (!source.includes(pops)) throw new Error("Havok has changed: check that it survives webpack's minifier.");
  // Havok is handed its wasm. A bundler would follow the reference to it, and emit the file a second time.
  return source.replace(pops, 'var [del,ptr]=destructors.splice(-2);').replaceAll('import.meta.url', 'undefined');
}

/** glTF Transform and two decoders ask for Node's own modules, but only when they run in Node. */
const RUNS_IN_NODE_TOO = /@gltf-transform|draco3dgltf|basis_transcoder/;

/** Leaves out of the libraries what a game never runs. */
export const trimLibraries: Plugin = {
  name: 'trim libraries',
  setup(build) {
    // The engine draws with WebGL2 alone, so it needs no shader's WebGPU twin.
    build.onLoad({ filter: /@babylonjs[\\/]core[\\/]ShadersWGSL[\\/]/ }, () => ({ contents: '' }));
    // It is a CommonJS script in a package of ES modules.
    build.onLoad({ filter: /basis_transcoder\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return {
        contents: `${source.slice(0, source.lastIndexOf("if (typeof exports === 'object' &&"))}export default BASIS;`,
      };
    });
    build.onLoad({ filter: /@babylonjs[\\/]core[\\/].*\.js$/ }, async ({ path }) => ({
      contents: importShadersStatically(await readFile(path, 'utf8')),
    }));
    build.onResolve({ filter: /^(?:node:)?(?:fs|path)$/ }, ({ path, importer }) =>
      RUNS_IN_NODE_TOO.test(importer) ? { path, namespace: 'left-out' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: '' }));
    build.onLoad({ filter: /HavokPhysics_es\.js$/ }, async ({ path }) => ({
      contents: prepareHavok(await readFile(path, 'utf8')),
    }));
  },
};
