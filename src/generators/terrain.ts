import type { ComponentValues } from '../ecs/registry';
import { terrain, type Pad, type GroundPoint } from '../components/terrain';
import { noise } from '../math/noise';
import { clamp, lerp, smoothstep } from '../math/scalar';
import type { Task } from '../math/task';
import { normalize, vector, type Triple, type Vector } from '../math/vector';
import type { Generated } from '../rules/generator';

export type TerrainValues = NonNullable<ComponentValues['terrain']>;

/** Cells along a side. A bigger terrain gets bigger cells. */
export const MOST_CELLS = 256;
/** In cells: the wavelength of the ground's undulation, and the width of the rim that slopes back to height 0. */
const WAVELENGTH = 14;
const RIM = 6;
/** The width over which a pad blends into the ground, in metres, unless the pad gives its own. */
const VERGE = 4;
/** Noise moves a hill's outline by this fraction of its radius. */
const OUTLINE_NOISE = 0.3;

function span(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** Cuts each corner off a line, leaving its ends where they are. */
function rounded(points: readonly GroundPoint[]): GroundPoint[] {
  const cuts = points
    .slice(1)
    .flatMap(([x, z], i) => [0.25, 0.75].map((t): GroundPoint => [lerp(points[i][0], x, t), lerp(points[i][1], z, t)]));
  return [points[0], ...cuts.slice(1, -1), points[points.length - 1]];
}

/** Metres outside a pad, which are negative within it. */
export function outside({ at, size }: Pad, x: number, z: number): number {
  const [dx, dz] = [Math.abs(x - at[0]) - size[0] / 2, Math.abs(z - at[1]) - size[1] / 2];
  return span(Math.max(0, dx), Math.max(0, dz)) + Math.min(0, Math.max(dx, dz));
}

/** The shape of a terrain, in its own axes. A level makes one from the same values to stand things on the ground. */
export class Land {
  readonly plan: Required<TerrainValues>;
  readonly width: number;
  readonly depth: number;
  readonly columns: number;
  readonly rows: number;
  private readonly stretches: readonly { from: GroundPoint; to: GroundPoint; width: number }[];
  private readonly heights: Float64Array;

  constructor(values: TerrainValues, [width, , depth]: Triple) {
    this.plan = { ...terrain.initial, ...values } as Required<TerrainValues>;
    [this.width, this.depth] = [width, depth];
    [this.columns, this.rows] = [width, depth].map((side) => clamp(Math.round(side / this.plan.cell), 1, MOST_CELLS));
    this.heights = new Float64Array((this.columns + 1) * (this.rows + 1)).fill(NaN);
    this.stretches = this.plan.paths.flatMap((path) => {
      const points = rounded(rounded(path.points));
      return points.slice(1).map((to, i) => ({ from: points[i], to, width: path.width }));
    });
  }

  /** The point of the ground at a column and row, which need not be whole. */
  point(column: number, row: number): Vector {
    const [i, j] = [clamp(Math.floor(column), 0, this.columns - 1), clamp(Math.floor(row), 0, this.rows - 1)];
    const [s, t] = [clamp(column - i, 0, 1), clamp(row - j, 0, 1)];
    const [first, last] = [this.corner(i, j), this.corner(i + 1, j + 1)];
    const between = s > t ? this.corner(i + 1, j) : this.corner(i, j + 1);
    const y = first + (between - first) * Math.max(s, t) + (last - between) * Math.min(s, t);
    return vector((column / this.columns - 0.5) * this.width, y, (row / this.rows - 0.5) * this.depth);
  }

  /** The exact height of the triangle mesh. */
  heightAt(x: number, z: number): number {
    return this.point((x / this.width + 0.5) * this.columns, (z / this.depth + 0.5) * this.rows).y;
  }

  /** Smoothed over a cell. */
  normalAt(x: number, z: number): Vector {
    const step = this.width / this.columns / 2;
    const fall = (dx: number, dz: number): number => this.heightAt(x - dx, z - dz) - this.heightAt(x + dx, z + dz);
    return normalize(vector(fall(step, 0), 2 * step, fall(0, step)));
  }

  /** Whether a point is in the border that slopes back to height 0, where nothing grows. */
  isRim(x: number, z: number): boolean {
    const cellsIn = (along: number, side: number, cells: number): number => (0.5 - Math.abs(along) / side) * cells;
    return Math.min(cellsIn(x, this.width, this.columns), cellsIn(z, this.depth, this.rows)) < RIM;
  }

  /** Metres to the nearest path or gravel, which are negative on it. */
  fromBare(x: number, z: number): number {
    let nearest = Infinity;
    for (const { from, to, width } of this.stretches) {
      const [dx, dz, px, pz] = [to[0] - from[0], to[1] - from[1], x - from[0], z - from[1]];
      const t = clamp((px * dx + pz * dz) / (dx * dx + dz * dz || 1), 0, 1);
      nearest = Math.min(nearest, span(px - dx * t, pz - dz * t) - width / 2);
    }
    for (const pad of this.plan.pads) if (pad.cover === 'gravel') nearest = Math.min(nearest, outside(pad, x, z));
    return nearest;
  }

  private corner(i: number, j: number): number {
    const at = j * (this.columns + 1) + i;
    if (Number.isNaN(this.heights[at])) this.heights[at] = this.shape(i, j);
    return this.heights[at];
  }

  private shape(i: number, j: number): number {
    const { seed, roll, hills, pads } = this.plan;
    const [x, z] = [(i / this.columns - 0.5) * this.width, (j / this.rows - 0.5) * this.depth];
    let y =
      roll *
      lerp(
        noise(seed, i / WAVELENGTH, j / WAVELENGTH),
        noise(seed + 1, (i * 2.7) / WAVELENGTH, (j * 2.7) / WAVELENGTH),
        0.3,
      );
    for (const { at, radius, height, flat = 0 } of hills) {
      const outlineNoise = 1 + OUTLINE_NOISE * (noise(seed + 2, (2 * x) / radius, (2 * z) / radius) - 0.5);
      const away = span(x - at[0], z - at[1]) * outlineNoise;
      y = lerp(height, y, smoothstep(Math.min(flat, radius * 0.99), radius, away));
    }
    for (const pad of pads) y = lerp(pad.height, y, smoothstep(0, pad.verge ?? VERGE, outside(pad, x, z)));
    return y * smoothstep(0, RIM, Math.min(i, j, this.columns - i, this.rows - j));
  }
}

export interface Ground extends Generated {
  readonly land: Land;
}

/** The corners of a cell's two triangles, anticlockwise from above. */
const CELL: readonly GroundPoint[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [0, 0],
  [1, 1],
  [1, 0],
];

export function* buildTerrain(values: ComponentValues): Task<Ground> {
  const land = new Land(values.terrain ?? {}, values.size ?? [1, 1, 1]);
  const corners = new Float32Array(land.columns * land.rows * CELL.length * 3);
  for (let row = 0, at = 0; row < land.rows; row++) {
    for (let column = 0; column < land.columns; column++) {
      for (const [i, j] of CELL) {
        const { x, y, z } = land.point(column + i, row + j);
        corners[at++] = x;
        corners[at++] = y;
        corners[at++] = z;
      }
    }
    yield row / land.rows;
  }
  return { corners, land };
}
