import { accessorsOf, numbersIn, type Accessor, type Accessors } from './gltf-accessors';
import { itemOf, type GltfFile } from './gltf-file';
import { IDENTITY, multiply, type Matrix } from './gltf-nodes';
import type { GltfPrimitive } from './gltf-schema';
import { refuseModel } from './model';

/** A node's transform, skin and morph weights. A skinned mesh ignores `matrix` and uses only its joints. */
interface NodePose {
  matrix: Matrix;
  skin?: number;
  morphs: readonly number[];
}

interface Vertices {
  count: number;
  /** Adds a vertex's position, in the file's axes, to the three numbers at `at`. */
  addTo(sum: Float64Array, at: number, vertex: number): void;
}

/** Adds `weight` times the transformed point to the three numbers of `sum` at `at`. */
function addTransformed(sum: Float64Array, at: number, point: Float64Array, m: Matrix, weight: number): void {
  for (let axis = 0; axis < 3; axis++)
    sum[at + axis] += weight * (m[axis] * point[0] + m[axis + 4] * point[1] + m[axis + 8] * point[2] + m[axis + 12]);
}

/** Transforms vertices one at a time, since thousands of primitives may each use a few from the same accessor. */
export class VertexTransformer {
  readonly accessors: Accessors;
  private readonly skins: Matrix[][] = [];
  private readonly checkedWeights = new Set<string>();

  constructor(
    private readonly source: GltfFile,
    private readonly placed: ReadonlyMap<number, Matrix>,
  ) {
    this.accessors = accessorsOf(source);
  }

  verticesOf({ attributes, targets }: GltfPrimitive, position: number, { matrix, skin, morphs }: NodePose): Vertices {
    const joints = skin === undefined ? [] : (this.skins[skin] ??= this.jointsOf(skin));
    const points = this.accessors(position, 3);
    const { count } = points;
    // Collision does not use these attributes, but they are checked so that a model that passes can also be drawn.
    for (const index of [attributes.NORMAL, attributes.TEXCOORD_0, attributes.TEXCOORD_1, attributes.COLOR_0])
      if (index !== undefined) this.attribute(index, count);
    const morphTargets = targets.flatMap(({ POSITION }, i) =>
      POSITION === undefined || !morphs[i] ? [] : { weight: morphs[i], by: this.attribute(POSITION, count, 3) },
    );
    const isSkinned = skin !== undefined && attributes.JOINTS_0 !== undefined && attributes.WEIGHTS_0 !== undefined;
    const sets = (isSkinned ? (['0', '1'] as const) : []).flatMap((set) => {
      const [jointAccessor, weightAccessor] = [attributes[`JOINTS_${set}`], attributes[`WEIGHTS_${set}`]];
      return jointAccessor === undefined || weightAccessor === undefined
        ? []
        : this.weightsOf(jointAccessor, weightAccessor, count, joints);
    });

    const point = new Float64Array(3);
    const addTo: Vertices['addTo'] = (sum, at, vertex) => {
      for (let axis = 0; axis < 3; axis++) {
        point[axis] = points.at(vertex, axis);
        for (const { weight, by } of morphTargets) point[axis] += weight * by.at(vertex, axis);
      }
      if (!isSkinned) addTransformed(sum, at, point, matrix, 1);
      for (const { indices, weights } of sets) {
        for (let i = 0; i < 4; i++) {
          const weight = weights.at(vertex, i);
          if (weight !== 0) addTransformed(sum, at, point, this.jointOf(joints, indices.at(vertex, i)), weight);
        }
      }
    };
    return { count, addTo };
  }

  /** One value for each of a primitive's vertices. */
  private attribute(index: number, vertices: number, width?: number): Accessor {
    const values = this.accessors(index, width);
    if (values.count < vertices)
      refuseModel(this.source.file, `accessors[${index}] has fewer items than its mesh has vertices`);
    return values;
  }

  private jointOf(joints: readonly Matrix[], index: number): Matrix {
    return itemOf(this.source.file, joints, 'joints', index);
  }

  /** The renderer skins every vertex, so even those that no triangle uses must name joints that exist. */
  private weightsOf(
    jointAccessor: number,
    weightAccessor: number,
    vertices: number,
    joints: readonly Matrix[],
  ): Record<'indices' | 'weights', Accessor> {
    const [indices, weights] = [jointAccessor, weightAccessor].map((index) => this.attribute(index, vertices, 4));
    const key = [jointAccessor, weightAccessor, vertices, joints.length].join();
    for (let at = this.checkedWeights.has(key) ? Infinity : 0; at < vertices * 4; at++)
      if (weights.at(at >> 2, at & 3) !== 0) this.jointOf(joints, indices.at(at >> 2, at & 3));
    this.checkedWeights.add(key);
    return { indices, weights };
  }

  private jointsOf(index: number): Matrix[] {
    const { file, gltf } = this.source;
    const { joints, inverseBindMatrices } = itemOf(file, gltf.skins, 'skins', index);
    const binds =
      inverseBindMatrices === undefined
        ? undefined
        : numbersIn(this.attribute(inverseBindMatrices, joints.length, 16), 16, joints.length);
    return joints.map((joint, i) =>
      multiply(
        this.placed.get(joint) ?? refuseModel(file, `skins[${index}] uses nodes[${joint}], which is not in the scene`),
        binds?.subarray(i * 16, i * 16 + 16) ?? IDENTITY,
      ),
    );
  }
}
