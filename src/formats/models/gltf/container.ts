import { refuseModel } from '../model';

const [GLB_MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
const [HEADER, CHUNK_HEADER] = [12, 8];

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC;
}

/** glTF Transform would read past the end of a file that is cut short, and refuses one that is padded with zeros. */
export function chunksOf(file: string, bytes: Uint8Array): { json: Uint8Array; binary?: Uint8Array } {
  if (!isGlb(bytes)) return { json: bytes };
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
  let end = json.length;
  while (json[end - 1] === 0) end--;
  return { json: json.subarray(0, end), binary: chunks.get(BINARY_CHUNK) };
}
