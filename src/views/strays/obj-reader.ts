import { toLinear } from '../../formats/models/mtl';
import { parseObj } from '../../formats/models/obj';
import { statementsOf, wordsOf } from '../../formats/models/statements';
import { finish } from '../../math/task';
import { MeshData } from '../../render/geometry/mesh-data';

/** By material: red, green, blue and glow. `Ke` is `Kd` times the glow, which may be over 1. */
function tintsOf(mtl: string): Map<string, number[]> {
  const tints = new Map<string, number[]>();
  let [name, color] = ['', [1, 1, 1]];
  for (const { keyword, rest } of statementsOf(mtl)) {
    const values = wordsOf(rest).map(Number);
    if (keyword === 'newmtl') name = rest;
    if (keyword === 'Kd') color = values;
    const glow = keyword === 'Ke' ? Math.max(...values) / (Math.max(...color) || 1) : 0;
    if (keyword === 'Kd' || keyword === 'Ke') tints.set(name, [...color.map(toLinear), glow]);
  }
  return tints;
}

/** Each object of an OBJ file, with its materials' colours in its vertices. Faces with no material are left out. */
export function readObj(file: string, text: string, mtl: string): Map<string, MeshData> {
  const obj = finish(parseObj(file, text, { warn: () => undefined }));
  const tints = tintsOf(mtl);
  const [objects, numbers] = [new Map<string, MeshData>(), new Map<string, number>()];
  for (const [triangle, object] of obj.objects.entries()) {
    const [name, material] = [obj.objectNames[object], obj.materialNames[obj.materials[triangle]]];
    const [data, tint] = [objects.get(name) ?? new MeshData(), tints.get(material)];
    objects.set(name, data);
    for (let at = triangle * 9; tint && at < triangle * 9 + 9; at += 3) {
      const [position, , normal] = obj.corners.slice(at, at + 3);
      const key = [object, material, position, normal].join();
      const number = numbers.get(key) ?? data.positions.length / 3;
      data.indices.push(number);
      if (numbers.has(key)) continue;
      numbers.set(key, number);
      const [x, y, z] = obj.positions.slice(position * 3, position * 3 + 3);
      data.positions.push(x, y, z);
      data.normals.push(...obj.normals.slice(normal * 3, normal * 3 + 3));
      // Paint has only a faint grain, so any slanting projection will do.
      data.uvs.push((x + y) / 4, (z + y) / 4);
      data.colors.push(...tint);
    }
  }
  return objects;
}
