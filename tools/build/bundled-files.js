// An esbuild plugin. Importing a font, picture, model or wasm file gives a name that `download` knows, and its bytes
// become a module that is imported only then. src/page/bundled.ts is the other half.
const { readFile } = require('node:fs/promises');
const path = require('node:path');
const { gzipSync } = require('node:zlib');

const BINARY = /\.(wasm|woff2?|svg|png|webp|obj|mtl|glb)$/;
const RUNTIME = path.join(__dirname, '../../src/page/bundled.ts');

const nameOf = (file) => `offcut:${path.basename(file)}`;

/** @type {import('esbuild').Plugin} */
const bundledFiles = {
  name: 'bundled-files',
  setup(build) {
    const named = new Map();
    build.onLoad({ filter: BINARY }, async ({ path: file, suffix }) => {
      // Gzipped first, since a server's compression does badly on the base64 of plain bytes.
      if (suffix === '?bytes') return { contents: gzipSync(await readFile(file), { level: 9 }), loader: 'base64' };
      const name = nameOf(file);
      if ((named.get(name) ?? file) !== file) throw new Error(`${file} has the same name as ${named.get(name)}.`);
      named.set(name, file);
      const [runtime, key, bytes] = [RUNTIME, name, `${file}?bytes`].map((text) => JSON.stringify(text));
      return {
        contents: `import { bundleFile } from ${runtime}; export default bundleFile(${key}, () => import(${bytes}));`,
      };
    });
  },
};

module.exports = { bundledFiles, nameOf };
