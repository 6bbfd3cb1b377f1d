/** Cells to a side of a block. */
export const BLOCK = 4;
/** In metres. */
const LEVEL_ENOUGH = 0.01;
/** Blocks from the middle. */
const MIDDLE = 2;

export interface Depths {
  columns: number;
  rows: number;
  /** At each corner, row by row. */
  depths: readonly number[];
  isMiddleKept: boolean;
}

const ROUND = Array.from({ length: 4 * BLOCK }, (_, i) => ({ side: Math.floor(i / BLOCK), step: i % BLOCK }));
/** Anticlockwise: where each side of a block starts, in blocks, and the way that it runs. */
const SIDES = [
  [0, 0, 1, 0],
  [1, 0, 0, 1],
  [1, 1, -1, 0],
  [0, 1, 0, -1],
];

/** The triangles over the cells that hold water. A block of one depth is a fan, which shares every corner of its neighbours. */
export function triangulate({ columns, rows, depths, isMiddleKept }: Depths): number[] {
  const at = (column: number, row: number): number => row * (columns + 1) + column;
  function isLevel(left: number, bottom: number): boolean {
    if (left < 0 || bottom < 0 || left + BLOCK > columns || bottom + BLOCK > rows) return false;
    const offset = Math.max(Math.abs(2 * left + BLOCK - columns), Math.abs(2 * bottom + BLOCK - rows)) / 2;
    if (isMiddleKept && offset < MIDDLE * BLOCK) return false;
    const first = depths[at(left, bottom)];
    for (let row = bottom; row <= bottom + BLOCK; row++)
      for (let column = left; column <= left + BLOCK; column++)
        if (Math.abs(depths[at(column, row)] - first) > LEVEL_ENOUGH) return false;
    return first > 0;
  }

  function fan(left: number, bottom: number): number[] {
    const rim = ROUND.flatMap(({ side, step }) => {
      const [x, y, dx, dy] = SIDES[side];
      const isShared = step === 0 || !isLevel(left + dy * BLOCK, bottom - dx * BLOCK);
      return isShared ? at(left + x * BLOCK + dx * step, bottom + y * BLOCK + dy * step) : [];
    });
    return rim.flatMap((corner, i) => [at(left + BLOCK / 2, bottom + BLOCK / 2), corner, rim[(i + 1) % rim.length]]);
  }

  const indices: number[] = [];
  for (let bottom = 0; bottom < rows; bottom += BLOCK)
    for (let left = 0; left < columns; left += BLOCK) {
      if (isLevel(left, bottom)) {
        indices.push(...fan(left, bottom));
        continue;
      }
      for (let row = bottom; row < Math.min(rows, bottom + BLOCK); row++)
        for (let column = left; column < Math.min(columns, left + BLOCK); column++) {
          const [low, high] = [at(column, row), at(column, row + 1)];
          const cell = [low, low + 1, high + 1, low, high + 1, high];
          if (cell.some((corner) => depths[corner] > 0)) indices.push(...cell);
        }
    }
  return indices;
}
