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

/** An accessor's numbers, however they are stored. Nothing is copied, since a mesh may use only a few of them. */
export interface Accessor {
  count: number;
  at(item: number, part: number): number;
}

/** Opens the accessor at an index. With `wanted`, each of its items must have that many numbers. */
export type Accessors = (index: number, wanted?: number) => Accessor;

function openAccessor({ file, gltf, binary }: GltfFile, index: number): Accessor {
  const accessor = gltf.accessors[index];
  const refuse = (fault: string): never => refuseModel(file, `accessors[${index}] ${fault}`);
  const open = (
    slice: { bufferView: number; byteOffset: number },
    type: NumberType,
    count: number,
    width: number,
  ): Accessor['at'] => {
    const { byteOffset, byteLength, byteStride = 0 } = itemOf(file, gltf.bufferViews, 'bufferViews', slice.bufferView);
    const stride = Math.max(byteStride, width * type.bytes);
    if (slice.byteOffset + (count - 1) * stride + width * type.bytes > byteLength)
      refuse('runs past the end of its data');
    const view = new DataView(binary.buffer, binary.byteOffset + byteOffset, byteLength);
    return (item, part) => type.get(view, slice.byteOffset + item * stride + part * type.bytes);
  };

  const { bufferView, byteOffset, count, sparse, normalized } = accessor;
  const [type, width] = [TYPES[accessor.componentType], WIDTHS[accessor.type]];
  if (count > MOST_TRIANGLES * 3) refuse(`has more items than the limit of ${MOST_TRIANGLES} triangles allows`);
  const dense = bufferView === undefined ? (): number => 0 : open({ bufferView, byteOffset }, type, count, width);
  let stored = dense;
  if (sparse) {
    const patch = open(sparse.values, type, sparse.count, width);
    const items = open(sparse.indices, TYPES[sparse.indices.componentType], sparse.count, 1);
    const patched = new Map<number, number>();
    for (let i = 0; i < sparse.count; i++) {
      const item = items(i, 0);
      if (!(item >= 0 && item < count)) refuse(`has the sparse index ${item}, but only ${count} items`);
      patched.set(item, i);
    }
    stored = (item, part) => {
      const i = patched.get(item);
      return i === undefined ? dense(item, part) : patch(i, part);
    };
  }
  return { count, at: normalized ? (item, part) => Math.max(-1, stored(item, part) / type.one) : stored };
}

export function accessorsOf(source: GltfFile): Accessors {
  const { file, gltf } = source;
  const opened: Accessor[] = [];
  return (index, wanted) => {
    const { type } = itemOf(file, gltf.accessors, 'accessors', index);
    if (wanted !== undefined && WIDTHS[type] !== wanted)
      refuseModel(file, `accessors[${index}] is a ${type}, which does not suit its use`);
    return (opened[index] ??= openAccessor(source, index));
  };
}

/** The first `width` numbers of the first `count` items, in a flat list. */
export function numbersIn(accessor: Accessor, width: number, count = accessor.count): Float64Array {
  const values = new Float64Array(count * width);
  for (let at = 0; at < values.length; at++) values[at] = accessor.at(Math.floor(at / width), at % width);
  return values;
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
