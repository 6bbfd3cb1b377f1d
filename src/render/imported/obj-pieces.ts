import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { OBJFileLoader } from '@babylonjs/loaders/OBJ/objFileLoader.pure';
import type { ParsedModel, Obj } from '../../formats/models/model';
import type { ImportedPiece } from './piece';

/** The loader holds up the page, so it is given this many triangles at a time. */
const BATCH = 5000;

/** Some triangles as the plainest OBJ text, which alone Babylon reads right: one spelling, and all corners alike. */
function tidyText(
  { positions, colors, uvs, normals, corners }: Obj,
  triangles: readonly number[],
  withUvs: boolean,
): string {
  const [lines, faces, numbers] = [[] as string[], [] as string[], new Map<string, number>()];
  const listed = (values: readonly number[], index: number, width: number): string =>
    (index < 0 ? new Array<number>(width).fill(0) : values.slice(index * width, (index + 1) * width)).join(' ');
  for (const triangle of triangles) {
    const face = [0, 3, 6].map((corner) => {
      const [position, uv, normal] = corners.slice(triangle * 9 + corner, triangle * 9 + corner + 3);
      const key = `${position}/${uv}/${normal}`;
      const number = numbers.get(key) ?? numbers.size + 1;
      if (!numbers.has(key)) {
        numbers.set(key, number);
        const vertex = `v ${listed(positions, position, 3)} ${listed(colors, position, 3)}`;
        lines.push(vertex, `vt ${listed(uvs, uv, 2)}`, `vn ${listed(normals, normal, 3)}`);
      }
      return `${number}/${withUvs ? number : ''}/${number}`;
    });
    faces.push(`f ${face.join(' ')}`);
  }
  return `o piece\n${lines.join('\n')}\n${faces.join('\n')}\n`;
}

export async function* objPieces(
  scene: Scene,
  { materials }: ParsedModel,
  obj: Obj,
): AsyncGenerator<ImportedPiece, void, void> {
  const byMaterial = new Map<number, number[]>(obj.materials.map((material) => [material, []]));
  for (const [triangle, material] of obj.materials.entries()) byMaterial.get(material)?.push(triangle);
  const isColored = obj.colors.some((value) => value < 1);
  const loader = new OBJFileLoader({ skipMaterials: true, importVertexColors: true });
  const load = async (text: string): Promise<AbstractMesh> =>
    (await loader.importMeshAsync(null, scene, text, '')).meshes[0];
  for (const [material, all] of byMaterial) {
    for (let first = 0; first < all.length; first += BATCH) {
      const triangles = all.slice(first, first + BATCH);
      const mesh = await load(tidyText(obj, triangles, true));
      // The loader drops the colour of a corner that has both a UV and a normal.
      const colored = isColored ? await load(tidyText(obj, triangles, false)) : undefined;
      yield {
        format: 'obj',
        material: materials[material],
        positions: mesh.getVerticesData('position') ?? [],
        indices: mesh.getIndices() ?? [],
        normals: mesh.getVerticesData('normal') ?? undefined,
        uvs: mesh.getVerticesData('uv') ?? undefined,
        colors: colored?.getVerticesData('color') ?? undefined,
      };
      mesh.dispose();
      colored?.dispose();
    }
  }
}
