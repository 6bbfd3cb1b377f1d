/** A quad in a view's clip space: x, y and depth for each corner. Its picture spans -1 to 1 in x and y over depth. */
type Corners = Float64Array;

const [COLUMNS, ROWS] = [128, 72];
/** Something must be this share further off than what covers it, so that no face hides itself or its neighbour. */
const LEEWAY = 1.03;

/**
 * A coarse depth buffer: for each cell of the picture, 1 over the depth of the nearest face at its middle.
 * A slit narrower than a cell may count as closed.
 */
export class DepthBuffer {
  private readonly nearness = new Float32Array(COLUMNS * ROWS);
  /** For each edge, the plane through it and the eye. They need no clipping when a corner is behind the eye. */
  private readonly edges = new Float64Array(12);

  clear(): void {
    this.nearness.fill(0);
  }

  /** Takes a flat, convex face, anticlockwise as it is seen, that lies between these heights in the picture. */
  add(at: Corners, bottom: number, top: number): void {
    const { edges, nearness } = this;
    let nx = 0;
    let ny = 0;
    let nz = 0;
    for (let a = 0; a < 12; a += 3) {
      const b = (a + 3) % 12;
      nx += edges[a] = at[a + 1] * at[b + 2] - at[a + 2] * at[b + 1];
      ny += edges[a + 1] = at[a + 2] * at[b] - at[a] * at[b + 2];
      nz += edges[a + 2] = at[a] * at[b + 1] - at[a + 1] * at[b];
    }
    const offset = nx * at[0] + ny * at[1] + nz * at[2];
    if (!(offset > 0)) return;
    const lastRow = Math.min(ROWS - 1, Math.floor(cellAt(top, ROWS)));
    for (let row = Math.max(0, Math.ceil(cellAt(bottom, ROWS))); row <= lastRow; row++) {
      const y = (2 * row + 1) / ROWS - 1;
      let left = -1;
      let right = 1;
      for (let a = 0; a < 12; a += 3) {
        const rest = edges[a + 1] * y + edges[a + 2];
        if (edges[a] > 0) left = Math.max(left, -rest / edges[a]);
        else if (edges[a] < 0) right = Math.min(right, -rest / edges[a]);
        else if (rest < 0) right = -2;
      }
      for (let column = Math.ceil(cellAt(left, COLUMNS)); column <= cellAt(right, COLUMNS); column++) {
        const near = (nx * ((2 * column + 1) / COLUMNS - 1) + ny * y + nz) / offset;
        if (near > nearness[row * COLUMNS + column]) nearness[row * COLUMNS + column] = near;
      }
    }
  }

  /** Whether every cell in and round this part of the picture has a face nearer than `depth`. */
  hides(left: number, right: number, bottom: number, top: number, depth: number): boolean {
    const first = Math.max(0, Math.floor(cellAt(left, COLUMNS)));
    const last = Math.min(COLUMNS - 1, Math.ceil(cellAt(right, COLUMNS)));
    const lastRow = Math.min(ROWS - 1, Math.ceil(cellAt(top, ROWS)));
    const least = LEEWAY / depth;
    for (let row = Math.max(0, Math.floor(cellAt(bottom, ROWS))); row <= lastRow; row++)
      for (let column = first; column <= last; column++)
        if (this.nearness[row * COLUMNS + column] < least) return false;
    return true;
  }
}

/** Whole numbers are the middles of cells. */
function cellAt(place: number, cells: number): number {
  return (place + 1) * 0.5 * cells - 0.5;
}
