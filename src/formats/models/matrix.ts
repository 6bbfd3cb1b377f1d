/** Sixteen numbers, column by column. Colliders rest on this arithmetic, so it is all `+`, `-` and `*` in doubles. */
export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function multiply(a: Matrix, b: Matrix, product = new Array<number>(16)): Matrix {
  for (let at = 0; at < 16; at++) {
    const row = at % 4;
    const column = at - row;
    product[at] =
      a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  }
  return product;
}

export function compose(translation: ArrayLike<number>, rotation: ArrayLike<number>, scale: ArrayLike<number>): Matrix {
  const [x, y, z, w] = [rotation[0], rotation[1], rotation[2], rotation[3]];
  const [wide, high, deep] = [scale[0], scale[1], scale[2]];
  // prettier-ignore
  return [
    (1 - 2 * (y * y + z * z)) * wide, 2 * (x * y + z * w) * wide, 2 * (x * z - y * w) * wide, 0,
    2 * (x * y - z * w) * high, (1 - 2 * (x * x + z * z)) * high, 2 * (y * z + x * w) * high, 0,
    2 * (x * z + y * w) * deep, 2 * (y * z - x * w) * deep, (1 - 2 * (x * x + y * y)) * deep, 0,
    translation[0], translation[1], translation[2], 1,
  ];
}

export function isMirrored(m: Matrix): boolean {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) - m[4] * (m[1] * m[10] - m[2] * m[9]) + m[8] * (m[1] * m[6] - m[2] * m[5]) < 0
  );
}

/** Each node's place in the file's axes. Parents must come before their children. */
export function worldMatrices(nodes: readonly { parent: number; matrix: Matrix }[]): Matrix[] {
  const placed: Matrix[] = [];
  for (const { parent, matrix } of nodes) placed.push(multiply(parent < 0 ? IDENTITY : placed[parent], matrix));
  return placed;
}
