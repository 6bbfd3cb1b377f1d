import { multiply, type Matrix } from './matrix';
import { valueAt, type Attribute, type Joint, type Primitive } from './nodes';

/** Weights whose sum is within this of 1 are used as they are. */
const ROUNDING = 1e-4;

export function jointMatrices(joints: readonly Joint[], placed: readonly Matrix[]): Matrix[] {
  return joints.map(({ node, inverseBind }) => multiply(placed[node], inverseBind));
}

/** Visits the joints that move a vertex, with weights that add up to 1 whatever the file's do. */
export function forEachInfluence(
  { influences }: Primitive,
  vertex: number,
  visit: (joint: number, weight: number) => void,
): void {
  let sum = 0;
  for (const { weights } of influences) for (let i = 0; i < 4; i++) sum += valueAt(weights, vertex, i);
  const whole = sum > 0 && Math.abs(sum - 1) > ROUNDING ? sum : 1;
  for (const { joints, weights } of influences) {
    for (let i = 0; i < 4; i++) {
      const weight = valueAt(weights, vertex, i);
      if (weight !== 0) visit(valueAt(joints, vertex, i), weight / whole);
    }
  }
}

/** Gives the function that reads a vertex's position or normal with the morph targets added. It reuses its result. */
export function morphed(
  base: Attribute,
  { targets }: Primitive,
  kind: 'positions' | 'normals',
  weights: ArrayLike<number>,
): (vertex: number) => Float64Array {
  const active = targets.flatMap(({ [kind]: by }, i) => (by && weights[i] ? { by, weight: weights[i] } : []));
  const point = new Float64Array(3);
  return (vertex) => {
    for (let axis = 0; axis < 3; axis++) {
      point[axis] = valueAt(base, vertex, axis);
      for (const { by, weight } of active) point[axis] += weight * valueAt(by, vertex, axis);
    }
    return point;
  };
}
