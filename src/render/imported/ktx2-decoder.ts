import createBasis, { type Basis } from '@babylonjs/core/assets/Basis/basis_transcoder.js';
import wasmUrl from '@babylonjs/core/assets/Basis/basis_transcoder.wasm';
import { download } from '../download';

/** Basis Universal's number for plain RGBA. */
const RGBA32 = 13;
const LONGEST_SIDE = 16_384;

let basis: Basis | undefined;

async function loadBasis(): Promise<Basis> {
  const loaded = await createBasis({ wasmBinary: (await download(wasmUrl)).buffer });
  loaded.initializeBasis();
  return loaded;
}

/** The largest picture in a KTX2 file of ETC1S or UASTC. Undefined if it is damaged or of another kind. */
export async function decodeKtx2(bytes: Uint8Array): Promise<ImageData | undefined> {
  basis ??= await loadBasis();
  try {
    const file = new basis.KTX2File(bytes);
    const [width, height] = [file.getWidth(), file.getHeight()];
    const fits = file.isValid() && Math.min(width, height) > 0 && Math.max(width, height) <= LONGEST_SIDE;
    const pixels = new Uint8Array(fits ? width * height * 4 : 0);
    const isDone = fits && file.startTranscoding() && file.transcodeImage(pixels, 0, 0, 0, RGBA32, 0, -1, -1);
    file.close();
    file.delete();
    return isDone ? new ImageData(new Uint8ClampedArray(pixels.buffer), width, height) : undefined;
  } catch {
    // WebAssembly that has trapped cannot be used again.
    basis = undefined;
    return undefined;
  }
}
