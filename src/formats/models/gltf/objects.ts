import type { Task } from '../../../math/task';
import { isMirrored, multiply, worldMatrices, type Matrix } from '../matrix';
import { faultOfCoordinate, refuseModel, type ParsedModel } from '../model';
import { countOf, type Joint, type ModelNode } from '../nodes';
import { forEachInfluence, jointMatrices, morphed } from '../vertices';

/** Adds `weight` times the transformed point to the three numbers of `sum` at `at`. */
function addTransformed(sum: Float64Array, at: number, point: Float64Array, m: Matrix, weight: number): void {
  for (let axis = 0; axis < 3; axis++)
    sum[at + axis] += weight * (m[axis] * point[0] + m[axis + 4] * point[1] + m[axis + 8] * point[2] + m[axis + 12]);
}

function cornersOf(
  { primitives, weights }: ModelNode,
  matrix: Matrix,
  joints: readonly Matrix[] | undefined,
  refuse: (fault: string) => never,
): Float64Array {
  const corners = new Float64Array(primitives.reduce((sum, { indices }) => sum + indices.length * 3, 0));
  const isReversed = !joints && isMirrored(matrix);
  let at = 0;
  for (const primitive of primitives) {
    const { indices, positions, influences } = primitive;
    const [count, pointAt] = [countOf(positions), morphed(positions, primitive, 'positions', weights)];
    for (let i = 0; i < indices.length; i++) {
      const vertex = indices[isReversed ? indices.length - 1 - i : i];
      if (vertex >= count) refuse(`uses vertex ${vertex}, but its mesh has only ${count}`);
      const point = pointAt(vertex);
      if (!joints || influences.length === 0) addTransformed(corners, at, point, matrix, 1);
      else
        forEachInfluence(primitive, vertex, (joint, weight) => {
          if (!(joint in joints)) refuse(`uses joint ${joint}, but its skin has only ${joints.length}`);
          addTransformed(corners, at, point, joints[joint], weight);
        });
      for (let axis = 0; axis < 3; axis++) {
        const fault = faultOfCoordinate(corners[at++]);
        if (fault) refuse(`has a coordinate that ${fault}`);
      }
    }
  }
  return corners;
}

/** The triangles of each node that has any, and of each of its instances. `indices` are the nodes' own in the file. */
export function* objectsOf(
  file: string,
  nodes: readonly ModelNode[],
  indices: readonly number[],
): Task<Pick<ParsedModel, 'objects' | 'objectNodes'>> {
  const placed = worldMatrices(nodes);
  const skins = new Map<readonly Joint[], Matrix[]>();
  const [objects, objectNodes] = [[] as Float64Array[], [] as number[]];
  for (const [i, node] of nodes.entries()) {
    const { primitives, joints, instances } = node;
    if (primitives.length === 0) continue;
    if (joints && !skins.has(joints)) skins.set(joints, jointMatrices(joints, placed));
    const refuse = (fault: string): never => refuseModel(file, `nodes[${indices[i]}] ${fault}`);
    for (const instance of instances ?? [undefined]) {
      const matrix = instance ? multiply(placed[i], instance) : placed[i];
      objects.push(cornersOf(node, matrix, joints && skins.get(joints), refuse));
      objectNodes.push(i);
      yield i / nodes.length;
    }
  }
  return { objects, objectNodes };
}
