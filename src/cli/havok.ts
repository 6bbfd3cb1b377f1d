import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Reads Havok's WebAssembly from the installed package. Havok itself only knows how to fetch it, as in a browser. */
export function readHavokBinary(): ArrayBuffer {
  // Not `require.resolve`, which webpack would replace with a module id.
  const file = createRequire(__filename).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
  return new Uint8Array(readFileSync(file)).buffer;
}
