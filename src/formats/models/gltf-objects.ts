import type { Task } from '../../math/task';
import { readAccessor, triangleCount, triangleIndices } from './gltf-accessors';
import { itemOf, type GltfFile } from './gltf-file';
import { IDENTITY, mirrors, multiply, placeNodes, rootsOf, type Matrix } from './gltf-nodes';
import type { GltfPrimitive } from './gltf-schema';
import { checkTriangleCount, faultOfCoordinate, refuseModel } from './model';

/** Adds `weight` of a point's place under a matrix to `sum`. */
function addMoved(sum: Float64Array, points: Float64Array, at: number, m: Matrix, weight: number): void {
  for (let axis = 0; axis < 3; axis++)
    sum[at + axis] +=
      weight * (m[axis] * points[at] + m[axis + 4] * points[at + 1] + m[axis + 8] * points[at + 2] + m[axis + 12]);
}

/** One value for each of a primitive's vertices. */
function readAttribute(source: GltfFile, index: number, vertices: number, width?: number): Float64Array {
  const values = readAccessor(source, index, width);
  if (source.gltf.accessors[index].count < vertices)
    refuseModel(source.file, `accessors[${index}] has fewer items than its mesh has vertices`);
  return values;
}

function jointsOf(source: GltfFile, index: number, placed: ReadonlyMap<number, Matrix>): Matrix[] {
  const { file, gltf } = source;
  const { joints, inverseBindMatrices } = itemOf(file, gltf.skins, 'skins', index);
  const binds =
    inverseBindMatrices === undefined ? undefined : readAttribute(source, inverseBindMatrices, joints.length, 16);
  return joints.map((joint, i) =>
    multiply(
      placed.get(joint) ?? refuseModel(file, `skins[${index}] uses nodes[${joint}], which is not in the scene`),
      binds?.subarray(i * 16, i * 16 + 16) ?? IDENTITY,
    ),
  );
}

/** How a node stands. A skinned mesh goes by its joints alone. */
interface Pose {
  matrix: Matrix;
  joints?: readonly Matrix[];
  morphs: readonly number[];
}

function pointsOf(
  source: GltfFile,
  { attributes, targets }: GltfPrimitive,
  position: number,
  pose: Pose,
): Float64Array {
  const points = readAccessor(source, position, 3);
  const vertices = points.length / 3;
  // These are only drawn, but a file that passes its check must also draw.
  for (const index of [attributes.NORMAL, attributes.TEXCOORD_0, attributes.TEXCOORD_1, attributes.COLOR_0])
    if (index !== undefined) readAttribute(source, index, vertices);
  for (const [i, { POSITION }] of targets.entries()) {
    if (POSITION === undefined || !pose.morphs[i]) continue;
    const shifts = readAttribute(source, POSITION, vertices, 3);
    for (let at = 0; at < points.length; at++) points[at] += pose.morphs[i] * shifts[at];
  }

  const moved = new Float64Array(points.length);
  const { joints, matrix } = pose;
  if (!joints || attributes.JOINTS_0 === undefined || attributes.WEIGHTS_0 === undefined) {
    for (let at = 0; at < points.length; at += 3) addMoved(moved, points, at, matrix, 1);
    return moved;
  }
  for (const set of ['0', '1'] as const) {
    const [which, much] = [attributes[`JOINTS_${set}`], attributes[`WEIGHTS_${set}`]];
    if (which === undefined || much === undefined) continue;
    const [indices, weights] = [which, much].map((index) => readAttribute(source, index, vertices, 4));
    for (let at = 0; at < vertices * 4; at++)
      if (weights[at] !== 0)
        addMoved(moved, points, (at >> 2) * 3, itemOf(source.file, joints, 'joints', indices[at]), weights[at]);
  }
  return moved;
}

function countOf({ file, gltf }: GltfFile, { attributes: { POSITION }, indices, mode }: GltfPrimitive): number {
  return POSITION === undefined
    ? 0
    : triangleCount(mode, itemOf(file, gltf.accessors, 'accessors', indices ?? POSITION).count);
}

/** The triangles of each node of the default scene that has any. */
export function* gltfObjects(source: GltfFile): Task<Float64Array[]> {
  const { file, gltf } = source;
  const placed = placeNodes(source, rootsOf(source));
  let total = 0;
  const shown = [...placed].flatMap(([index, matrix]) => {
    const node = gltf.nodes[index];
    if (node.mesh === undefined) return [];
    const mesh = itemOf(file, gltf.meshes, 'meshes', node.mesh);
    const count = mesh.primitives.reduce((sum, primitive) => sum + countOf(source, primitive), 0);
    checkTriangleCount(file, (total += count));
    return count === 0 ? [] : { index, matrix, node, mesh, count };
  });

  const objects: Float64Array[] = [];
  for (const { index, matrix, node, mesh, count } of shown) {
    const joints = node.skin === undefined ? undefined : jointsOf(source, node.skin, placed);
    const pose = { matrix, joints, morphs: node.weights ?? mesh.weights ?? [] };
    const corners = new Float64Array(count * 9);
    let at = 0;
    for (const primitive of mesh.primitives) {
      const { attributes, indices, mode } = primitive;
      if (attributes.POSITION === undefined || countOf(source, primitive) === 0) continue;
      const points = pointsOf(source, primitive, attributes.POSITION, pose);
      const list = triangleIndices(
        mode,
        points.length / 3,
        indices === undefined ? undefined : readAccessor(source, indices, 1),
      );
      if (!joints && mirrors(matrix)) list.reverse();
      for (const vertex of list) {
        if (vertex * 3 >= points.length)
          refuseModel(file, `nodes[${index}] uses vertex ${vertex}, but its mesh has only ${points.length / 3}`);
        for (let axis = 0; axis < 3; axis++) {
          const fault = faultOfCoordinate((corners[at++] = points[vertex * 3 + axis]));
          if (fault) refuseModel(file, `nodes[${index}] has a coordinate that ${fault}`);
        }
      }
      yield objects.length / shown.length;
    }
    objects.push(corners);
  }
  return objects;
}
