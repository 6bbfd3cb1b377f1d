import { deflateSync, gzipSync } from 'node:zlib';
import { loadDraco } from '../../src/cli/draco';
import type { ParsedModel, Reading } from '../../src/formats/models/model';
import { readModel } from '../../src/formats/models/read';
import { finish } from '../../src/math/task';
import type { Triple } from '../../src/math/vector';

export type Files = Record<string, string | Uint8Array>;

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? Buffer.from(content) : content;
}

/** Reads from memory, and notes what was asked for and warned of. */
export function inMemory(files: Files): Reading & { warnings: string[]; asked: string[] } {
  const [warnings, asked]: string[][] = [[], []];
  return {
    warnings,
    asked,
    readFile: async (path) => (asked.push(path), Object.hasOwn(files, path) ? bytesOf(files[path]) : undefined),
    warn: (message) => void warnings.push(message),
    run: finish,
    loadDraco,
  };
}

/** The first of `files` is the model. */
export function modelOf(files: Files, reading = inMemory(files)): Promise<ParsedModel> {
  const [[file, content]] = Object.entries(files);
  return readModel(file, bytesOf(content), reading);
}

/** One object of six quads. It uses negative indices, so boxes can be joined into one file. */
export function objBox(name: string, low: Triple, high: Triple): string {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    low.map((value, axis) => ((bits >> axis) & 1 ? high[axis] : value)),
  );
  const faces = ['0462', '1375', '0154', '2673', '0231', '4576'].map((face) =>
    [...face].map((corner) => Number(corner) - 8),
  );
  return [
    `o ${name}`,
    ...corners.map((each) => `v ${each.join(' ')}`),
    ...faces.map((each) => `f ${each.join(' ')}`),
    '',
  ].join('\n');
}

/** Collects accessors over one buffer, to go in a glTF. */
export class GltfData {
  readonly accessors: object[] = [];
  readonly bufferViews: object[] = [];
  binary = Buffer.alloc(0);

  view(values: ArrayBufferView, rest: object = {}): number {
    const bytes = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    this.bufferViews.push({ buffer: 0, byteOffset: this.binary.length, byteLength: bytes.length, ...rest });
    this.binary = Buffer.concat([this.binary, bytes, Buffer.alloc(-bytes.length & 3)]);
    return this.bufferViews.length - 1;
  }

  accessor(fields: object): number {
    return this.accessors.push({ componentType: 5126, type: 'VEC3', ...fields }) - 1;
  }

  floats(values: readonly number[], width = 3): number {
    const type = width === 16 ? 'MAT4' : `VEC${width}`;
    return this.accessor({ bufferView: this.view(Float32Array.from(values)), count: values.length / width, type });
  }

  bytes(values: readonly number[], type = 'SCALAR'): number {
    const count = values.length / (type === 'SCALAR' ? 1 : 4);
    return this.accessor({ bufferView: this.view(Uint8Array.from(values)), componentType: 5121, count, type });
  }

  /** Unless `rest` says otherwise, it shows mesh 0 once, and its buffer is embedded. */
  gltf(
    rest: object,
    uri: string | null = `data:application/octet-stream;base64,${this.binary.toString('base64')}`,
  ): string {
    const { accessors, bufferViews } = this;
    const buffers = [{ byteLength: this.binary.length, uri: uri ?? undefined }];
    const shown = { scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }] };
    return JSON.stringify({ asset: { version: '2.0' }, ...shown, accessors, bufferViews, buffers, ...rest });
  }

  glb(rest: object): Uint8Array {
    const text = this.gltf(rest, null);
    const json = Buffer.from(text + ' '.repeat(-Buffer.byteLength(text) & 3));
    const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
    const chunks = [
      words(json.length),
      Buffer.from('JSON'),
      json,
      words(this.binary.length),
      Buffer.from('BIN\0'),
      this.binary,
    ];
    return Buffer.concat([Buffer.from('glTF'), words(2, 28 + json.length + this.binary.length), ...chunks]);
  }
}

/** A PNG from rows of red, green, blue and alpha, the top row first. */
export function png(rows: readonly (readonly number[])[]): Uint8Array {
  const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type: string, data: Buffer): Buffer => {
    const body = Buffer.concat([Buffer.from(type), data]);
    // gzip ends with the same checksum, and then the length.
    return Buffer.concat([word(data.length), body, gzipSync(body).subarray(-8, -4).reverse()]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(rows[0].length / 4), word(rows.length), Buffer.from([8, 6, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
