import { FACE, FACE_TRIANGLES, TIERS, type City, type Plot } from '../../generators/city/city';
import { PATTERNS, type CityPaint } from '../../generators/city/paints';
import { aroundFlat } from '../../math/bounds';
import { isUnturned, rotate, type Quaternion } from '../../math/quaternion';
import type { Task } from '../../math/task';
import { add, distance, length, mix, vector, type Vector } from '../../math/vector';
import { FACINGS, type Lot, type Run } from './detail';
import { RECIPES } from './patterns';

/** The most glow that a byte can hold. */
export const GLOW_RANGE = 4;
/** A face looks along an axis if more than this share of its normal does. */
const SQUARE_ON = 0.999999;

export interface InstanceTransform {
  position: Vector;
  rotation: Quaternion;
}

export function placed({ position, rotation }: InstanceTransform, point: Vector): Vector {
  return add(position, rotate(rotation, point));
}

/** `#rrggbb` and one more byte, in the order that a vertex attribute reads them. */
function packed(hex: string, last: number): number {
  const rgb = parseInt(hex.slice(1), 16);
  return (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16) | (last << 24);
}

function facingOf(x: number, y: number, z: number): number {
  if (Math.abs(x) > SQUARE_ON) return x > 0 ? 0 : 1;
  if (Math.abs(y) > SQUARE_ON) return y > 0 ? 2 : 3;
  if (Math.abs(z) > SQUARE_ON) return z > 0 ? 4 : 5;
  return FACINGS - 1;
}

/** A part of a unit vector, as a byte. */
function byteOf(share: number): number {
  return Math.round(127 * share) + 128;
}

/** The cells in each metre of a side that holds a whole number of them. */
function cellsPerMetre(metres: number, cell: number): number {
  return Math.max(1, Math.round(metres / cell)) / (metres || 1);
}

/** What the faces of one paint share. */
interface Finish {
  /** For `paints`. */
  color: number;
  /** For `streets`, in its last byte. */
  pattern: number;
  cell: readonly [number, number];
  cells: number;
}

function finishOf({ color, glow, pattern }: CityPaint): Finish {
  const { cell, cells } = RECIPES[pattern];
  return {
    color: packed(color, Math.round((255 * glow) / GLOW_RANGE)),
    pattern: PATTERNS.indexOf(pattern) << 24,
    cell,
    cells,
  };
}

/** A city as vertices in world space, four to a face, with its triangles sorted into runs. */
export class CityGeometry {
  readonly positions: Float32Array;
  readonly uvs: Float32Array;
  /** Four bytes a vertex each: the normal; the colour and glow; the street light and pattern. */
  readonly normals: Uint32Array;
  readonly paints: Uint32Array;
  readonly streets: Uint32Array;
  readonly indices: Uint32Array;
  readonly lots: Lot[] = [];
  private filled = 0;
  private readonly finishes = new Map<CityPaint, Finish>();
  /** For each tier and facing in the current plot: its faces, and its run's `rear`. */
  private readonly groups = Array.from({ length: TIERS.length * FACINGS }, (): number[] => []);
  private readonly rears = new Float64Array(this.groups.length);
  private readonly isMoved: boolean;

  constructor(
    private readonly city: City,
    private readonly placing: InstanceTransform,
  ) {
    const vertices = city.paints.length * 4;
    this.isMoved = length(placing.position) > 0 || !isUnturned(placing.rotation);
    this.positions = this.isMoved ? new Float32Array(vertices * 3) : city.faces.subarray(0, vertices * 3);
    this.uvs = new Float32Array(vertices * 2);
    [this.normals, this.paints, this.streets] = [0, 1, 2].map(() => new Uint32Array(vertices));
    this.indices = new Uint32Array(city.drawnCorners);
  }

  *build(): Task<void> {
    for (const plot of this.city.plots) {
      this.addPlot(plot);
      yield plot.end / this.city.paints.length;
    }
  }

  private addPlot({ first, end, light }: Plot): void {
    const { groups, rears } = this;
    if (this.isMoved) this.place(first * FACE, end * FACE);
    rears.fill(Infinity);
    const street = packed(light, 0);
    for (let face = first; face < end; face++) this.addFace(face, street);
    const runs: Run[] = [];
    // Small parts stand in front of large ones, so they go first.
    for (let key = groups.length - 1; key >= 0; key--) {
      if (groups[key].length === 0) continue;
      const start = this.filled;
      this.index(groups[key].splice(0));
      runs.push({ start, end: this.filled, tier: Math.floor(key / FACINGS), facing: key % FACINGS, rear: rears[key] });
    }
    const { low, high } = aroundFlat([this.positions.subarray(first * FACE, end * FACE)]);
    this.lots.push({ low, high, centre: mix(low, high, 0.5), radius: distance(low, high) / 2, runs });
  }

  private place(from: number, to: number): void {
    const { faces } = this.city;
    for (let at = from; at < to; at += 3) {
      const { x, y, z } = placed(this.placing, vector(faces[at], faces[at + 1], faces[at + 2]));
      this.positions[at] = x;
      this.positions[at + 1] = y;
      this.positions[at + 2] = z;
    }
  }

  private index(faces: readonly number[]): void {
    for (const face of faces) {
      const count = this.city.isTriangle(face) ? 3 : 6;
      for (let i = 0; i < count; i++) this.indices[this.filled++] = face * 4 + FACE_TRIANGLES[i];
    }
  }

  // In plain numbers, since vectors for a quarter of a million faces take several times as long.
  // prettier-ignore
  private addFace(face: number, street: number): void {
    const { positions: p, uvs, normals, paints, streets } = this;
    const paint = this.city.paints[face];
    let finish = this.finishes.get(paint);
    if (!finish) this.finishes.set(paint, (finish = finishOf(paint)));
    const { color, pattern, cell, cells } = finish;

    // The first corner, and the other three from there.
    const at = face * FACE, ax = p[at], ay = p[at + 1], az = p[at + 2];
    const bx = p[at + 3] - ax, by = p[at + 4] - ay, bz = p[at + 5] - az;
    const cx = p[at + 6] - ax, cy = p[at + 7] - ay, cz = p[at + 8] - az;
    const dx = p[at + 9] - ax, dy = p[at + 10] - ay, dz = p[at + 11] - az;
    // Unit vectors: `n` out of the face, square to its diagonals, `u` along its foot, and `v` up it.
    let nx = cy * (dz - bz) - cz * (dy - by), ny = cz * (dx - bx) - cx * (dz - bz), nz = cx * (dy - by) - cy * (dx - bx);
    const size = Math.sqrt(nx * nx + ny * ny + nz * nz), width = Math.sqrt(bx * bx + by * by + bz * bz);
    const perSize = 1 / (size || 1), perWidth = 1 / (width || 1);
    nx *= perSize; ny *= perSize; nz *= perSize;
    const ux = bx * perWidth, uy = by * perWidth, uz = bz * perWidth;
    const vx = ny * uz - nz * uy, vy = nz * ux - nx * uz, vz = nx * uy - ny * ux;

    // Each face holds a whole number of cells, and starts at a cell of its own so that no two walls match.
    const uScale = cellsPerMetre(width, cell[0]), vScale = cellsPerMetre(dx * vx + dy * vy + dz * vz, cell[1]);
    const uStart = (face * 5) % cells, vStart = (face % 23) % cells;
    const normal = byteOf(nx) | (byteOf(ny) << 8) | (byteOf(nz) << 16);
    for (let vertex = face * 4; vertex < face * 4 + 4; vertex++) {
      const x = p[vertex * 3] - ax, y = p[vertex * 3 + 1] - ay, z = p[vertex * 3 + 2] - az;
      uvs[vertex * 2] = ((x * ux + y * uy + z * uz) * uScale + uStart) / cells;
      uvs[vertex * 2 + 1] = ((x * vx + y * vy + z * vz) * vScale + vStart) / cells;
      normals[vertex] = normal;
      paints[vertex] = color;
      streets[vertex] = street | pattern;
    }

    const key = TIERS.indexOf(this.city.tiers[face]) * FACINGS + facingOf(nx, ny, nz);
    this.groups[key].push(face);
    this.rears[key] = Math.min(this.rears[key], nx * ax + ny * ay + nz * az);
  }
}
