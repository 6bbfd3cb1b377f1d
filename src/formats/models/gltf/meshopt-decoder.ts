import { MeshoptDecoder } from 'meshoptimizer/decoder';

/** Its WebAssembly is inside the script. */
export async function loadMeshopt(): Promise<object> {
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}
