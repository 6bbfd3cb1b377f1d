import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { triangleCount, triangleIndices } from '../../formats/models/gltf-accessors';
import type { GltfFile } from '../../formats/models/gltf-file';
import { rootsOf } from '../../formats/models/gltf-nodes';
import type { GltfPrimitive } from '../../formats/models/gltf-schema';
import type { ParsedModel } from '../../formats/models/model';
import { loadGltf } from './gltf-loader';
import type { ImportedPiece } from './piece';

/** Numbers in each piece's list of indices, so that the page can draw between pieces. */
const BATCH = 3 * 20_000;

/** Only the shapes of the scene that is shown, and a copy, since the loader writes into it. */
function shapesOf(source: GltfFile, primitives: readonly GltfPrimitive[][]): object {
  const { asset, nodes, meshes, skins, accessors, bufferViews, buffers } = source.gltf;
  const json = {
    ...{ asset: { ...asset, version: '2.0' }, skins, accessors, bufferViews, buffers },
    scene: 0,
    scenes: [{ nodes: rootsOf(source) }],
    nodes: nodes.map((node) =>
      primitives[node.mesh ?? -1]?.length ? node : { ...node, mesh: undefined, skin: undefined },
    ),
    meshes: meshes.map((mesh, i) => ({
      ...mesh,
      primitives: primitives[i].map((each) => ({
        ...each,
        targets: each.targets.length > 0 ? each.targets : undefined,
      })),
    })),
  };
  return JSON.parse(JSON.stringify(json)) as object;
}

/** The loader notes where in the file each mesh came from, as `/meshes/0/primitives/1`. */
function primitiveOf(mesh: AbstractMesh, primitives: readonly GltfPrimitive[][]): GltfPrimitive | undefined {
  const { gltf } = (mesh._internalMetadata ?? {}) as { gltf?: { pointers: string[] } };
  const place = /\/meshes\/(\d+)\/primitives\/(\d+)/.exec(gltf?.pointers.join() ?? '');
  return place ? primitives[Number(place[1])][Number(place[2])] : undefined;
}

function transformed(values: ArrayLike<number>, matrix: Matrix, kind: 'Coordinates' | 'Normal'): Float32Array {
  const [moved, point] = [new Float32Array(values.length), new Vector3()];
  for (let at = 0; at < values.length; at += 3) {
    Vector3[`Transform${kind}FromFloatsToRef`](values[at], values[at + 1], values[at + 2], matrix, point);
    point.toArray(moved, at);
  }
  return moved;
}

export async function* gltfPieces(
  scene: Scene,
  { materials }: ParsedModel,
  source: GltfFile,
): AsyncGenerator<ImportedPiece, void, void> {
  const primitives = source.gltf.meshes.map((mesh) =>
    mesh.primitives.filter(({ attributes, mode }) => attributes.POSITION !== undefined && triangleCount(mode, 3) > 0),
  );
  const { meshes, skeletons } = await loadGltf(scene, shapesOf(source, primitives), source.binary);
  for (const skeleton of skeletons) skeleton.prepare(true);
  for (const mesh of meshes) {
    const primitive = primitiveOf(mesh, primitives);
    const points = primitive && mesh.getPositionData(true, true);
    if (!primitive || !points) continue;
    const matrix = mesh.computeWorldMatrix(true);
    const material = materials[primitive.material ?? -1];
    const normals = primitive.attributes.NORMAL === undefined ? null : mesh.getNormalsData(true, true);
    const piece = {
      format: 'gltf',
      material,
      positions: transformed(points, matrix, 'Coordinates'),
      normals: normals ? transformed(normals, Matrix.Transpose(Matrix.Invert(matrix)), 'Normal') : undefined,
      uvs: mesh.getVerticesData(material?.mapping?.set === 1 ? 'uv2' : 'uv') ?? undefined,
      colors: mesh.getVerticesData('color') ?? undefined,
    } as const;
    const given = primitive.indices === undefined ? null : mesh.getIndices();
    const indices = triangleIndices(primitive.mode, points.length / 3, given ?? undefined);
    for (let at = 0; at < indices.length; at += BATCH) yield { ...piece, indices: indices.subarray(at, at + BATCH) };
  }
}
