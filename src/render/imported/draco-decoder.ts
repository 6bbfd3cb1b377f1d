// Despite its name, this script runs in a page too.
import createDraco from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import wasmUrl from 'draco3dgltf/draco_decoder_gltf.wasm';
import { download } from '../download';

let binary: ArrayBuffer | undefined;

/** A new decoder for each file, since its memory never shrinks. */
export async function loadDraco(): Promise<object> {
  binary ??= (await download(wasmUrl)).buffer;
  return createDraco({ wasmBinary: binary });
}
