import { createRequire } from 'node:module';

/** From the installed package, which finds its own WebAssembly on disk. */
export function loadDraco(): Promise<object> {
  // Not `require`, which a bundler would follow.
  const draco = createRequire(__filename)('draco3dgltf') as { createDecoderModule(): Promise<object> };
  return draco.createDecoderModule();
}
