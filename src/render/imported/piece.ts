import type { ModelMaterial } from '../../formats/models/model';
import { toLinear } from '../../formats/models/mtl';
import { cross, dot, length, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import { MeshData } from '../geometry/mesh-data';

/** Triangles of one material, as a loader gives them, in the file's axes. */
export interface ImportedPiece {
  material: ModelMaterial | undefined;
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
  /** Without them, it is shaded flat. */
  normals?: ArrayLike<number>;
  uvs?: ArrayLike<number>;
  /** Three or four for each vertex. */
  colors?: ArrayLike<number>;
  /** OBJ gives colours as the screen shows them, and counts V from the bottom of a picture. */
  format: 'obj' | 'gltf';
}

const GREY = 0.6;

function vectorAt(values: ArrayLike<number>, vertex: number): Vector {
  return vector(values[vertex * 3], values[vertex * 3 + 1], values[vertex * 3 + 2]);
}

/** Red, green, blue and glow. We can only make a surface glow in its own colour, so the brighter of the two stands. */
function tintOf({ material, colors }: ImportedPiece): number[] {
  if (!material) return colors ? [1, 1, 1, 0] : [GREY, GREY, GREY, 0];
  const color = material.color.map((value, i) => Math.max(value, material.glow[i]));
  return [...color, Math.max(...material.glow) / (Math.max(...color) || 1)];
}

function uvMapper({ material, format }: ImportedPiece): (u: number, v: number) => [number, number] {
  const { scale = [], rotation = 0, offset = [] } = material?.mapping ?? {};
  const [[wide = 1, high = 1], [right = 0, down = 0]] = [scale, offset];
  const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
  return (u, v) => {
    const mapped = down - sin * u * wide + cos * v * high;
    return [right + cos * u * wide + sin * v * high, format === 'obj' ? 1 - mapped : mapped];
  };
}

/** Gives each triangle a back of its own, since files are wound either way and a player may be inside one. */
function addPiece(data: MeshData, piece: ImportedPiece): void {
  const { positions, normals, uvs, colors, indices, format } = piece;
  const [tint, mapUv] = [tintOf(piece), uvMapper(piece)];
  const colorWidth = colors ? (colors.length * 3) / positions.length : 0;
  /** Adds a vertex, and next to it its twin that faces the other way. */
  const add = (vertex: number, { x, y, z }: Vector): number => {
    const uv = uvs ? mapUv(uvs[vertex * 2], uvs[vertex * 2 + 1]) : [0, 0];
    const color = tint.map((value, i) => {
      if (!colors || i === 3) return value;
      return value * (format === 'obj' ? toLinear(colors[vertex * colorWidth + i]) : colors[vertex * colorWidth + i]);
    });
    for (const side of [1, -1]) {
      data.positions.push(positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]);
      data.normals.push(x * side, y * side, z * side);
      data.uvs.push(uv[0], uv[1]);
      // The Phong shader divides by the tint.
      data.colors.push(Math.max(1e-3, color[0]), Math.max(1e-3, color[1]), Math.max(1e-3, color[2]), color[3]);
    }
    return data.positions.length / 3 - 2;
  };

  const added = new Int32Array(positions.length / 3).fill(-1);
  for (let at = 0; at < indices.length; at += 3) {
    const corners = [indices[at], indices[at + 1], indices[at + 2]];
    const [a, b, c] = corners.map((vertex) => vectorAt(positions, vertex));
    const facing = cross(subtract(b, a), subtract(c, a));
    if (!(length(facing) > 0)) continue;
    const given = corners.map((vertex) => (normals ? vectorAt(normals, vertex) : UP));
    const isSmooth = normals !== undefined && given.every((normal) => length(normal) > 0);
    const [i, j, k] = corners.map((vertex, corner) => {
      if (!isSmooth) return add(vertex, normalize(facing));
      if (added[vertex] < 0) added[vertex] = add(vertex, normalize(given[corner]));
      return added[vertex];
    });
    const isReversed = isSmooth && given.reduce((sum, normal) => sum + dot(normal, facing), 0) < 0;
    const [front, back] = isReversed ? [1, 0] : [0, 1];
    data.indices.push(i + front, j + front, k + front, i + back, k + back, j + back);
  }
}

/** What cannot go in the vertices, so that pieces that differ in it need meshes of their own. */
export type MaterialKey = Pick<ModelMaterial, 'texture' | 'cutOut' | 'opacity'>;

/** A model's pieces, merged by material. */
export class MergedPieces {
  readonly meshes: { key: MaterialKey; data: MeshData }[] = [];

  add(piece: ImportedPiece): void {
    const { texture, cutOut = false, opacity = 1 } = piece.material ?? {};
    const key = { texture, cutOut: cutOut && texture !== undefined, opacity };
    let mesh = this.meshes.find(
      ({ key: other }) => other.texture === texture && other.cutOut === key.cutOut && other.opacity === opacity,
    );
    if (!mesh) this.meshes.push((mesh = { key, data: new MeshData() }));
    addPiece(mesh.data, piece);
  }
}
