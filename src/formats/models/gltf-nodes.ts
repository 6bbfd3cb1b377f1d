import { itemOf, type GltfFile } from './gltf-file';
import type { GltfNode } from './gltf-schema';
import { refuseModel } from './model';

/** Sixteen numbers, column by column. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** The deepest nesting of nodes. Babylon traverses them recursively, and could overflow the stack. */
const DEEPEST = 500;

export function multiply(a: Matrix, b: Matrix): Matrix {
  return Array.from({ length: 16 }, (_, at) => {
    const [row, column] = [at % 4, at - (at % 4)];
    return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  });
}

function matrixOf({ matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }: GltfNode): Matrix {
  if (matrix) return matrix;
  const [x, y, z, w] = rotation;
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0],
  ];
  return [...axes.flatMap((axis, i) => axis.map((value) => value * scale[i])), ...translation, 1];
}

export function isMirrored(m: Matrix): boolean {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) - m[4] * (m[1] * m[10] - m[2] * m[9]) + m[8] * (m[1] * m[6] - m[2] * m[5]) < 0
  );
}

/** The nodes at the top of the default scene. A file with no scenes shows all that it has. */
export function rootsOf({ file, gltf }: GltfFile): number[] {
  if (gltf.scenes.length > 0) return [...new Set(itemOf(file, gltf.scenes, 'scenes', gltf.scene ?? 0).nodes)];
  const children = new Set(gltf.nodes.flatMap((node) => node.children));
  return [...gltf.nodes.keys()].filter((index) => !children.has(index));
}

/** The world matrix of each node under `roots`, in the file's axes. */
export function worldMatrices({ file, gltf }: GltfFile, roots: readonly number[]): Map<number, Matrix> {
  const placed = new Map<number, Matrix>();
  const visit = (index: number, parent: Matrix, depth: number): void => {
    const node = itemOf(file, gltf.nodes, 'nodes', index);
    if (placed.has(index)) refuseModel(file, `nodes[${index}] has two parents, or is its own ancestor`);
    if (depth > DEEPEST) refuseModel(file, `its nodes are nested deeper than the limit of ${DEEPEST}`);
    const matrix = multiply(parent, matrixOf(node));
    placed.set(index, matrix);
    for (const child of node.children) visit(child, matrix, depth + 1);
  };
  for (const root of roots) visit(root, IDENTITY, 1);
  return placed;
}
