import { refuseIfLarge } from '../../json';
import type { ModelImage } from '../material';
import { refuseModel, type Reading } from '../model';
import { asImage, isAddress, readBeside, readIfThere } from '../paths';
import type { Gltf } from './schema';

/** The contents of a `data:` URI, or undefined for any other. */
export function decodeDataUri(uri: string): Uint8Array | undefined {
  if (!uri.startsWith('data:')) return undefined;
  // `atob` throws on a character that is not a base64 digit, and on a last digit that completes no byte.
  const digits = uri.slice(uri.indexOf(',') + 1).replace(/[^A-Za-z\d+/]/g, '');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** URIs should be percent-encoded, but not every exporter does it. */
function decodeFileName(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

async function readBuffer(file: string, uri: string, reading: Reading): Promise<Uint8Array> {
  const bytes = decodeDataUri(uri) ?? (await readBeside(file, decodeFileName(uri), reading))?.bytes;
  const fault = isAddress(uri) ? 'is at another address, which is never fetched' : 'is missing';
  return bytes ?? refuseModel(file, `the buffer "${decodeFileName(uri)}" ${fault}`);
}

/** The bytes of each buffer. One that only compressed views name is for readers with no decoder, and is left empty. */
export async function readBuffers(
  file: string,
  { buffers, bufferViews }: Gltf,
  binary: Uint8Array | undefined,
  reading: Reading,
): Promise<Uint8Array[]> {
  const stored = bufferViews.map((view) => view.extensions.EXT_meshopt_compression ?? view);
  const used = new Set(stored.map(({ buffer }) => buffer));
  const contents: Uint8Array[] = [];
  let total = 0;
  for (const [i, { uri, byteLength }] of buffers.entries()) {
    const wanted = used.has(i) ? byteLength : 0;
    const bytes = wanted === 0 ? new Uint8Array() : uri === undefined ? binary : await readBuffer(file, uri, reading);
    if (!bytes || bytes.length < wanted)
      refuseModel(file, `buffers[${i}] is cut short: it has ${bytes?.length ?? 0} of ${wanted} bytes`);
    refuseIfLarge(file, (total += wanted));
    contents.push(bytes.subarray(0, wanted));
  }
  for (const [i, { buffer, byteOffset, byteLength }] of stored.entries())
    if (byteOffset + byteLength > contents[buffer].length)
      refuseModel(file, `bufferViews[${i}] runs past the end of its buffer`);
  return contents;
}

/** Gives the function that reads a texture's image, once for each image. It warns of one that is missing. */
export function imageReader(
  file: string,
  gltf: Gltf,
  buffers: readonly Uint8Array[],
  reading: Reading,
): (texture: number) => Promise<ModelImage | undefined> {
  const read = async (index: number): Promise<ModelImage | undefined> => {
    const { uri = 'data:', bufferView = Infinity } = gltf.images.at(index) ?? {};
    if (!uri.startsWith('data:')) {
      const name = decodeFileName(uri);
      return asImage(file, name, (await readIfThere(file, name, reading))?.bytes, reading);
    }
    const view = gltf.bufferViews.at(bufferView);
    const bytes = view && buffers[view.buffer].subarray(view.byteOffset, view.byteOffset + view.byteLength);
    return asImage(file, `images[${index}]`, bytes ?? (uri === 'data:' ? undefined : decodeDataUri(uri)), reading);
  };
  const images = new Map<number, ModelImage | undefined>();
  return async (texture) => {
    const { source, extensions: other = {} } = gltf.textures[texture];
    // The plainest first, since it needs no decoder.
    const image = source ?? (other.EXT_texture_webp ?? other.EXT_texture_avif ?? other.KHR_texture_basisu)?.source;
    if (image === undefined) reading.warn(`${file}: a material uses a texture that is missing; drawing without it`);
    else if (!images.has(image)) images.set(image, await read(image));
    return images.get(image ?? -1);
  };
}
