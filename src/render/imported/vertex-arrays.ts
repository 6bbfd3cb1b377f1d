import { isMirrored, type Matrix } from '../../formats/models/matrix';
import { valueAt } from '../../formats/models/nodes';
import { forEachInfluence, morphed } from '../../formats/models/vertices';
import type { Task } from '../../math/task';
import { isTwoSided, layoutOf } from './layout';
import type { Piece } from './pieces';

/** Numbers for each vertex, under Babylon's names. `reversed` is for `BackNormals`. */
export const WIDTHS = {
  ...{ position: 3, normal: 3, uv: 2, color: 4 },
  ...{ uv2: 2, tangent: 4, matricesIndices: 4, matricesWeights: 4, reversed: 1 },
} as const;
export type VertexKind = keyof typeof WIDTHS;

export type VertexArrays = Record<'position' | 'normal' | 'uv' | 'color', Float32Array> &
  Partial<Record<VertexKind, Float32Array>>;
type Placed = Pick<VertexArrays, 'position' | 'normal' | 'tangent'>;

export interface MergedPieces {
  arrays: VertexArrays;
  indices: Uint32Array;
}

/** The colour of what has neither a material nor colours of its own. */
const GREY = [0.6, 0.6, 0.6];

function setUnit(into: Float32Array, at: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  const isSound = length > 0 && length < Infinity;
  into[at] = isSound ? x / length : 0;
  into[at + 1] = isSound ? y / length : 1;
  into[at + 2] = isSound ? z / length : 0;
}

/** Turns a normal by the matrix's cofactors, which keeps it square to a surface that is stretched. */
function setNormal(into: Float32Array, at: number, m: Matrix, normal: Float64Array): void {
  const sign = isMirrored(m) ? -1 : 1;
  const along = (i: number, j: number): number =>
    sign *
    (normal[0] * (m[4 + i] * m[8 + j] - m[4 + j] * m[8 + i]) +
      normal[1] * (m[8 + i] * m[j] - m[8 + j] * m[i]) +
      normal[2] * (m[i] * m[4 + j] - m[j] * m[4 + i]));
  setUnit(into, at, along(1, 2), along(2, 0), along(0, 1));
}

/** Gives the three vertices whose numbers start at `at` the normal of their triangle. */
function setFlatNormals({ position, normal }: Placed, at: number, sign: number): void {
  const edge = (corner: number, axis: number): number => position[at + corner * 3 + axis] - position[at + axis];
  const along = (i: number, j: number): number => sign * (edge(1, i) * edge(2, j) - edge(1, j) * edge(2, i));
  setUnit(normal, at, along(1, 2), along(2, 0), along(0, 1));
  normal.copyWithin(at + 3, at, at + 3).copyWithin(at + 6, at, at + 3);
}

/** What has two sides gets a second set of vertices that face the other way, so that shadows suit both. */
export function vertexCount({ primitive }: Piece): number {
  return layoutOf(primitive).sources.length * (isTwoSided(primitive) ? 2 : 1);
}

/** Writes a piece's positions, normals and tangents, from the vertex `first` on. */
export function placeVertices(piece: Piece, into: Placed, first: number): void {
  const { primitive, weights, skin } = piece;
  const { position, normal, tangent } = into;
  const { sources, smooth } = layoutOf(primitive);
  const pointAt = morphed(primitive.positions, primitive, 'positions', weights);
  const normalAt = primitive.normals && morphed(primitive.normals, primitive, 'normals', weights);
  const blended = new Float64Array(16);
  const m = skin ? blended : piece.matrix;
  const sign = isMirrored(piece.matrix) ? -1 : 1;
  for (const [i, source] of sources.entries()) {
    if (skin) {
      blended.fill(0);
      forEachInfluence(primitive, source, (joint, weight) => {
        for (let at = 0; at < 16; at++) blended[at] += weight * skin[joint][at];
      });
    }
    const [at, point] = [(first + i) * 3, pointAt(source)];
    for (let axis = 0; axis < 3; axis++)
      position[at + axis] = m[axis] * point[0] + m[axis + 4] * point[1] + m[axis + 8] * point[2] + m[axis + 12];
    if (normalAt && i < smooth) setNormal(normal, at, m, normalAt(source));
    else if ((i - smooth) % 3 === 2) setFlatNormals(into, at - 6, sign);
    if (!tangent || !primitive.tangents) continue;
    const [x, y, z, w] = [0, 1, 2, 3].map(valueAt.bind(null, primitive.tangents, source));
    const along = (axis: number): number => m[axis] * x + m[axis + 4] * y + m[axis + 8] * z;
    setUnit(tangent, (first + i) * 4, along(0), along(1), along(2));
    tangent[(first + i) * 4 + 3] = w * sign;
  }
  if (!isTwoSided(primitive)) return;
  const end = first + sources.length;
  position.copyWithin(end * 3, first * 3, end * 3);
  for (let at = first * 3; at < end * 3; at++) normal[at + sources.length * 3] = -normal[at];
  if (tangent) for (let at = first * 4; at < end * 4; at++) tangent[at + sources.length * 4] = -tangent[at];
}

/** The four strongest bones of a vertex. */
function bonesOf({ primitive, bones }: Piece, source: number): { bone: number; weight: number }[] {
  const { first = 0, isSkinned = false } = bones ?? {};
  const all: { bone: number; weight: number }[] = [];
  if (isSkinned) forEachInfluence(primitive, source, (joint, weight) => all.push({ bone: first + joint, weight }));
  return all.length > 0 ? all.sort((a, b) => b.weight - a.weight).slice(0, 4) : [{ bone: first, weight: 1 }];
}

/** Writes all of a piece's vertices that no pose changes. */
function paintVertices(piece: Piece, arrays: VertexArrays, first: number): void {
  const { material, colors, uvs } = piece.primitive;
  const { sources } = layoutOf(piece.primitive);
  const { color, matricesIndices, matricesWeights } = arrays;
  const tint = [...(material?.color ?? (colors ? [1, 1, 1] : GREY)), material?.opacity ?? 1];
  const sets = [arrays.uv, arrays.uv2].flatMap((into, set) => (into && uvs[set] ? { into, from: uvs[set] } : []));
  for (const [i, source] of sources.entries()) {
    const vertex = first + i;
    for (let part = 0; part < 4; part++)
      color[vertex * 4 + part] = tint[part] * (colors && part < colors.width ? valueAt(colors, source, part) : 1);
    for (const { into, from } of sets)
      for (let part = 0; part < 2; part++) into[vertex * 2 + part] = valueAt(from, source, part);
    if (!matricesIndices || !matricesWeights) continue;
    const bones = bonesOf(piece, source);
    const sum = bones.reduce((total, { weight }) => total + weight, 0);
    for (const [slot, { bone, weight }] of bones.entries()) {
      matricesIndices[vertex * 4 + slot] = bone;
      matricesWeights[vertex * 4 + slot] = weight / sum;
    }
  }
  if (!isTwoSided(piece.primitive)) return;
  const end = first + sources.length;
  for (const kind of ['color', 'uv', 'uv2', 'matricesIndices', 'matricesWeights'] as const)
    arrays[kind]?.copyWithin(end * WIDTHS[kind], first * WIDTHS[kind], end * WIDTHS[kind]);
  if (!arrays.tangent) arrays.reversed?.fill(1, end, end + sources.length);
}

/** Gives where the next indices go. Backs come first, so that the inside of a blended shape shows through its outside. */
function addTriangles(
  { primitive, isMirrored: isReversed }: Piece,
  into: Uint32Array,
  at: number,
  first: number,
): number {
  const { sources, indices } = layoutOf(primitive);
  for (const isBack of isTwoSided(primitive) ? [true, false] : [false]) {
    const base = first + (isBack ? sources.length : 0);
    for (let i = 0; i < indices.length; i++)
      into[at++] = base + indices[isBack === isReversed ? i : i + 2 - 2 * (i % 3)];
  }
  return at;
}

/** Pieces of one material as the arrays of one mesh. Either all or none must have bones, and so for `usesTangents`. */
export function* mergePieces(pieces: readonly Piece[]): Task<MergedPieces> {
  let [vertices, corners] = [0, 0];
  for (const piece of pieces) {
    vertices += vertexCount(piece);
    corners += piece.primitive.indices.length * (isTwoSided(piece.primitive) ? 2 : 1);
    yield 0;
  }
  const make = (kind: VertexKind): Float32Array => new Float32Array(vertices * WIDTHS[kind]);
  const arrays: VertexArrays = {
    ...{ position: make('position'), normal: make('normal'), uv: make('uv'), color: make('color') },
    ...(pieces.some(({ primitive }) => primitive.uvs[1]) && { uv2: make('uv2') }),
    ...(usesTangents(pieces[0]) && { tangent: make('tangent') }),
    ...(pieces[0].primitive.material?.normalTexture && { reversed: make('reversed') }),
    ...(pieces[0].bones && { matricesIndices: make('matricesIndices'), matricesWeights: make('matricesWeights') }),
  };
  const indices = new Uint32Array(corners);
  let [first, at] = [0, 0];
  for (const piece of pieces) {
    placeVertices(piece, arrays, first);
    paintVertices(piece, arrays, first);
    at = addTriangles(piece, indices, at, first);
    first += vertexCount(piece);
    yield first / vertices;
  }
  return { arrays, indices };
}

/** Without them, the shader works a normal map's axes out from the UVs. */
export function usesTangents({ primitive: { tangents, normals, material } }: Piece): boolean {
  return Boolean(tangents && normals && material?.normalTexture);
}
