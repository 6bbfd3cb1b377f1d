import { decodeText } from '../json';
import type { ModelMaterial } from './material';
import { IDENTITY } from './matrix';
import type { FileReading, Obj, ParsedModel } from './model';
import { readMaterials, toLinear } from './mtl';
import type { ModelNode, Primitive } from './nodes';
import { parseObj } from './obj';

const UNMOVED = { parent: -1, matrix: IDENTITY, translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] };

function grouped(triangles: Iterable<number>, keys: readonly number[]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const triangle of triangles) {
    const group = groups.get(keys[triangle]) ?? [];
    groups.set(keys[triangle], group);
    group.push(triangle);
  }
  return groups;
}

function cornersOf({ positions, corners }: Obj, triangles: readonly number[]): Float64Array {
  const points = new Float64Array(triangles.length * 9);
  for (let at = 0; at < points.length; at++) {
    const corner = triangles[Math.floor(at / 9)] * 9 + (at % 9) - (at % 3);
    points[at] = positions[corners[corner] * 3 + (at % 3)];
  }
  return points;
}

/** Corners that have the same position, UV and normal share a vertex. */
function primitiveOf(obj: Obj, triangles: readonly number[], material: ModelMaterial | undefined): Primitive {
  const [indices, positions, colors, uvs, normals]: number[][] = [[], [], [], [], []];
  /** For each position, its latest vertex and the corner that made it. */
  const latest = new Map<number, { vertex: number; at: number }>();
  const { corners } = obj;
  for (const triangle of triangles) {
    for (let at = triangle * 9; at < triangle * 9 + 9; at += 3) {
      const [position, uv, normal] = [corners[at], corners[at + 1], corners[at + 2]];
      let known = latest.get(position);
      if (!known || corners[known.at + 1] !== uv || corners[known.at + 2] !== normal) {
        latest.set(position, (known = { vertex: positions.length / 3, at }));
        for (let axis = 0; axis < 3; axis++) {
          positions.push(obj.positions[position * 3 + axis]);
          colors.push(toLinear(obj.colors[position * 3 + axis]));
          normals.push(normal < 0 ? 0 : obj.normals[normal * 3 + axis]);
        }
        uvs.push(uv < 0 ? 0 : obj.uvs[uv * 2], uv < 0 ? 0 : 1 - obj.uvs[uv * 2 + 1]);
      }
      indices.push(known.vertex);
    }
  }
  return {
    material,
    indices: Uint32Array.from(indices),
    positions: { values: Float32Array.from(positions), width: 3 },
    normals: { values: Float32Array.from(normals), width: 3 },
    uvs: [{ values: Float32Array.from(uvs), width: 2 }],
    colors: colors.some((value) => value < 0.999) ? { values: Float32Array.from(colors), width: 3 } : undefined,
    influences: [],
    targets: [],
  };
}

export async function readObj(file: string, bytes: Uint8Array, reading: FileReading): Promise<ParsedModel> {
  const obj = await reading.run(parseObj(file, decodeText(bytes), reading));
  const materials = await readMaterials(file, obj, reading);
  const byObject = [...grouped(obj.objects.keys(), obj.objects)];
  const nodes = byObject.map(([object, triangles]): ModelNode => {
    let primitives: Primitive[] | undefined;
    return {
      ...UNMOVED,
      name: obj.objectNames[object] ?? '',
      weights: [],
      // Made on first use, since only drawing needs them.
      get primitives(): Primitive[] {
        return (primitives ??= [...grouped(triangles, obj.materials)].map(([material, own]) =>
          primitiveOf(obj, own, materials[material]),
        ));
      },
    };
  });
  const objects = byObject.map(([, triangles]) => cornersOf(obj, triangles));
  return { file, nodes, objects, objectNodes: [...nodes.keys()], materials, clips: [], decoders: [] };
}
