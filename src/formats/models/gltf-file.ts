import * as v from 'valibot';
import { isRecord } from '../../ecs/record';
import { excerptOf } from '../excerpt';
import { decodeText, parseJson, refuseIfLarge } from '../json';
import { findProblems, refuse } from '../problems';
import { gltfSchema, type Gltf } from './gltf-schema';
import { refuseModel, type Reading } from './model';
import { isAddress, readBeside } from './paths';

/** A glTF with all its buffers joined into one. */
export interface GltfFile {
  file: string;
  gltf: Gltf;
  binary: Uint8Array;
}

const [GLB_MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
const [HEADER, CHUNK_HEADER] = [12, 8];

const COMPRESSIONS: Partial<Record<string, string>> = {
  KHR_draco_mesh_compression: 'Draco',
  EXT_meshopt_compression: 'meshopt',
  KHR_meshopt_compression: 'meshopt',
};
/** Extensions that do not change the geometry, so a file that requires one can still be drawn. */
const IGNORABLE_EXTENSIONS = /^(?:KHR_mesh_quantization|KHR_lights_punctual|(?:KHR|EXT)_(?:materials|texture)_\w+)$/;

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC;
}

export function chunksOf(file: string, bytes: Uint8Array): { json: Uint8Array; binary?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const need = (length: number): void => {
    if (length > bytes.length) refuseModel(file, `the file is cut short: it has ${bytes.length} of ${length} bytes`);
  };
  need(HEADER);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) refuseModel(file, `glTF version ${version} is not supported; export it as glTF 2.0`);
  need(length);
  const chunks = new Map<number, Uint8Array>();
  for (let at = HEADER; at + CHUNK_HEADER <= length;) {
    const [type, end] = [view.getUint32(at + 4, true), at + CHUNK_HEADER + view.getUint32(at, true)];
    need(end);
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, bytes.subarray(at + CHUNK_HEADER, end));
    at = end;
  }
  const json = chunks.get(JSON_CHUNK) ?? refuseModel(file, 'the file is damaged: it has no JSON chunk');
  // Some exporters pad with zeros where they should use spaces.
  let end = json.length;
  while (json[end - 1] === 0) end--;
  return { json: json.subarray(0, end), binary: chunks.get(BINARY_CHUNK) };
}

function checkGltf(file: string, input: unknown, reading: Reading): Gltf {
  if (!isRecord(input) || !isRecord(input.asset)) refuseModel(file, 'not a glTF model: it has no "asset" field');
  const { version: stated } = input.asset;
  if (stated === undefined) refuseModel(file, 'asset.version is missing; export it as glTF 2.0');
  const version = (typeof stated === 'string' ? stated : excerptOf(stated)).slice(0, 20);
  if (!/^2(?:\.|$)/.test(version)) refuseModel(file, `glTF version ${version} is not supported; export it as glTF 2.0`);
  refuse(file, findProblems(gltfSchema, input));
  const gltf = v.parse(gltfSchema, input);
  for (const name of gltf.extensionsRequired) {
    if (Object.hasOwn(COMPRESSIONS, name))
      refuseModel(file, `${COMPRESSIONS[name] ?? ''} compression (${name}) is not supported; export it uncompressed`);
    if (!IGNORABLE_EXTENSIONS.test(name))
      refuseModel(file, `it requires the extension ${name}, which is not supported`);
  }
  if (gltf.extensionsUsed.includes('EXT_mesh_gpu_instancing'))
    reading.warn(`${file}: EXT_mesh_gpu_instancing is not supported, so each such mesh appears only once`);
  return gltf;
}

/** The contents of a `data:` URI, or undefined for any other. */
export function decodeDataUri(uri: string): Uint8Array | undefined {
  if (!uri.startsWith('data:')) return undefined;
  // `atob` throws on a character that is not a base64 digit, and on a last digit that completes no byte.
  const digits = uri.slice(uri.indexOf(',') + 1).replace(/[^A-Za-z\d+/]/g, '');
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** URIs should be percent-encoded, but not every exporter does it. */
export function decodeFileName(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** The item that an index stands for. `kind` is the name of its list. */
export function itemOf<Item>(file: string, items: readonly Item[], kind: string, index: number): Item {
  return items.at(index) ?? refuseModel(file, `it uses ${kind}[${index}], but has only ${items.length}`);
}

async function readBuffer(file: string, uri: string, reading: Reading): Promise<Uint8Array> {
  const bytes = decodeDataUri(uri) ?? (await readBeside(file, decodeFileName(uri), reading))?.bytes;
  const fault = isAddress(uri) ? 'is at another address, which is never fetched' : 'is missing';
  return bytes ?? refuseModel(file, `the buffer "${decodeFileName(uri)}" ${fault}`);
}

export async function openGltf(file: string, bytes: Uint8Array, reading: Reading): Promise<GltfFile> {
  const chunks = isGlb(bytes) ? chunksOf(file, bytes) : { json: bytes };
  // glTF lets a key repeat, and the last one counts.
  const json = parseJson(decodeText(chunks.json), file, () => true);
  const gltf = checkGltf(file, json, reading);
  const parts: { start: number; contents: Uint8Array }[] = [];
  let byteLength = 0;
  for (const [i, { uri, byteLength: wanted }] of gltf.buffers.entries()) {
    const contents = uri === undefined ? chunks.binary : await readBuffer(file, uri, reading);
    if (!contents || contents.length < wanted)
      refuseModel(file, `buffers[${i}] is cut short: it has ${contents?.length ?? 0} of ${wanted} bytes`);
    parts.push({ start: byteLength, contents: contents.subarray(0, wanted) });
    byteLength += Math.ceil(wanted / 4) * 4;
    refuseIfLarge(file, byteLength);
  }
  const binary = new Uint8Array(byteLength);
  for (const { start, contents } of parts) binary.set(contents, start);
  const bufferViews = gltf.bufferViews.map((view, i) => {
    const { start, contents } = itemOf(file, parts, 'buffers', view.buffer);
    if (view.byteOffset + view.byteLength > contents.length)
      refuseModel(file, `bufferViews[${i}] runs past the end of its buffer`);
    return { ...view, buffer: 0, byteOffset: start + view.byteOffset };
  });
  return { file, gltf: { ...gltf, buffers: [{ byteLength }], bufferViews }, binary };
}
