import { itemOf, type GltfFile } from './gltf-file';
import { MOST_TRIANGLES, refuseModel } from './model';

interface NumberType {
  bytes: number;
  /** The value that stands for 1 in a normalised accessor. */
  one: number;
  get(view: DataView, at: number): number;
}

const TYPES = {
  5120: { bytes: 1, one: 127, get: (view, at) => view.getInt8(at) },
  5121: { bytes: 1, one: 255, get: (view, at) => view.getUint8(at) },
  5122: { bytes: 2, one: 32767, get: (view, at) => view.getInt16(at, true) },
  5123: { bytes: 2, one: 65535, get: (view, at) => view.getUint16(at, true) },
  5125: { bytes: 4, one: 1, get: (view, at) => view.getUint32(at, true) },
  5126: { bytes: 4, one: 1, get: (view, at) => view.getFloat32(at, true) },
} satisfies Record<number, NumberType>;

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** An accessor's numbers in a flat list, however they are stored. With `wanted`, each item must have that many. */
export function readAccessor({ file, gltf, binary }: GltfFile, index: number, wanted?: number): Float64Array {
  const accessor = itemOf(file, gltf.accessors, 'accessors', index);
  const refuse = (fault: string): never => refuseModel(file, `accessors[${index}] ${fault}`);
  const read = (
    slice: { bufferView: number; byteOffset: number },
    type: NumberType,
    count: number,
    width: number,
  ): Float64Array => {
    const { byteOffset, byteLength, byteStride = 0 } = itemOf(file, gltf.bufferViews, 'bufferViews', slice.bufferView);
    const stride = Math.max(byteStride, width * type.bytes);
    if (slice.byteOffset + (count - 1) * stride + width * type.bytes > byteLength)
      refuse('runs past the end of its data');
    const view = new DataView(binary.buffer, binary.byteOffset + byteOffset, byteLength);
    const values = new Float64Array(count * width);
    for (let item = 0, at = 0; item < count; item++)
      for (let i = 0; i < width; i++) values[at++] = type.get(view, slice.byteOffset + item * stride + i * type.bytes);
    return values;
  };

  const { bufferView, byteOffset, count, sparse } = accessor;
  const [type, width] = [TYPES[accessor.componentType], WIDTHS[accessor.type]];
  if (wanted !== undefined && width !== wanted) refuse(`is a ${accessor.type}, which does not suit its use`);
  if (count > MOST_TRIANGLES * 3) refuse(`has more items than the limit of ${MOST_TRIANGLES} triangles allows`);
  const values =
    bufferView === undefined ? new Float64Array(count * width) : read({ bufferView, byteOffset }, type, count, width);
  if (sparse) {
    const patch = read(sparse.values, type, sparse.count, width);
    for (const [i, item] of read(sparse.indices, TYPES[sparse.indices.componentType], sparse.count, 1).entries()) {
      if (!(item >= 0 && item < count)) refuse(`has the sparse index ${item}, but only ${count} items`);
      values.set(patch.subarray(i * width, (i + 1) * width), item * width);
    }
  }
  return accessor.normalized ? values.map((value) => Math.max(-1, value / type.one)) : values;
}

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/** How many triangles a primitive of this many corners has. Points and lines have none. */
export function triangleCount(mode: number, corners: number): number {
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode < TRIANGLES ? 0 : Math.max(0, corners - 2);
}

/** Three vertex numbers for each triangle of a list, a strip or a fan. Without `indices`, vertices come in order. */
export function triangleIndices(mode: number, vertices: number, indices?: ArrayLike<number>): Uint32Array {
  const list = new Uint32Array(triangleCount(mode, indices?.length ?? vertices) * 3);
  for (let at = 0; at < list.length; at++) {
    const [triangle, corner] = [Math.floor(at / 3), at % 3];
    let place = at;
    if (mode === STRIP) place = triangle + (triangle % 2 === 0 ? corner : 2 - corner);
    if (mode === FAN) place = corner === 0 ? 0 : triangle + corner;
    list[at] = indices ? indices[place] : place;
  }
  return list;
}
