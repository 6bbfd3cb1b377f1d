import type { Task } from '../../math/task';
import { numbersIn, triangleCount, triangleIndices } from './gltf-accessors';
import { itemOf, type GltfFile } from './gltf-file';
import { isMirrored, worldMatrices, rootsOf } from './gltf-nodes';
import type { GltfPrimitive } from './gltf-schema';
import { VertexTransformer } from './gltf-vertices';
import { checkTriangleCount, faultOfCoordinate, refuseModel } from './model';

function countOf({ file, gltf }: GltfFile, { attributes: { POSITION }, indices, mode }: GltfPrimitive): number {
  return POSITION === undefined
    ? 0
    : triangleCount(mode, itemOf(file, gltf.accessors, 'accessors', indices ?? POSITION).count);
}

/** The triangles of each node of the default scene that has any. */
export function* gltfObjects(source: GltfFile): Task<Float64Array[]> {
  const { file, gltf } = source;
  const placed = worldMatrices(source, rootsOf(source));
  const solids: GltfPrimitive[][] = [];
  let total = 0;
  const shown = [...placed].flatMap(([index, matrix]) => {
    const node = gltf.nodes[index];
    if (node.mesh === undefined) return [];
    const mesh = itemOf(file, gltf.meshes, 'meshes', node.mesh);
    const primitives = (solids[node.mesh] ??= mesh.primitives.filter((each) => countOf(source, each) > 0));
    const count = primitives.reduce((sum, primitive) => sum + countOf(source, primitive), 0);
    checkTriangleCount(file, (total += count));
    const pose = { matrix, skin: node.skin, morphs: node.weights ?? mesh.weights ?? [] };
    return count === 0 ? [] : { index, pose, primitives, count };
  });

  const transformer = new VertexTransformer(source, placed);
  const objects: Float64Array[] = [];
  for (const { index, pose, primitives, count } of shown) {
    const corners = new Float64Array(count * 9);
    let at = 0;
    for (const primitive of primitives) {
      const { attributes, indices, mode } = primitive;
      if (attributes.POSITION === undefined) continue;
      const vertices = transformer.verticesOf(primitive, attributes.POSITION, pose);
      const given = indices === undefined ? undefined : numbersIn(transformer.accessors(indices, 1), 1);
      const list = triangleIndices(mode, vertices.count, given);
      if (pose.skin === undefined && isMirrored(pose.matrix)) list.reverse();
      for (const vertex of list) {
        if (vertex >= vertices.count)
          refuseModel(file, `nodes[${index}] uses vertex ${vertex}, but its mesh has only ${vertices.count}`);
        vertices.addTo(corners, at, vertex);
        for (let axis = 0; axis < 3; axis++) {
          const fault = faultOfCoordinate(corners[at++]);
          if (fault) refuseModel(file, `nodes[${index}] has a coordinate that ${fault}`);
        }
      }
      yield objects.length / shown.length;
    }
    objects.push(corners);
  }
  return objects;
}
