import { FACE, TIERS, type City, type Plot } from '../../generators/city/city';
import { PATTERNS } from '../../generators/city/paints';
import { aroundFlat } from '../../math/bounds';
import { rotate, type Quaternion } from '../../math/quaternion';
import type { Task } from '../../math/task';
import { add, cross, distance, dot, mix, normalize, subtract, vector, type Vector } from '../../math/vector';
import { FACINGS, type Lot, type Run } from './detail';
import { RECIPES } from './patterns';

/** The most glow that a byte can hold. */
export const GLOW_RANGE = 4;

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

function facingOf({ x, y, z }: Vector): number {
  const facing = [x, -x, y, -y, z, -z].findIndex((share) => share > 0.999999);
  return facing < 0 ? FACINGS - 1 : facing;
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

  constructor(
    private readonly city: City,
    private readonly placing: InstanceTransform,
  ) {
    const vertices = city.paints.length * 4;
    this.positions = new Float32Array(vertices * 3);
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
    const groups = new Map<number, { faces: number[]; rear: number }>();
    for (let face = first; face < end; face++) {
      const { normal, depth } = this.addFace(face, light);
      const key = TIERS.indexOf(this.city.tiers[face]) * FACINGS + facingOf(normal);
      const group = groups.get(key) ?? { faces: [], rear: depth };
      group.faces.push(face);
      group.rear = Math.min(group.rear, depth);
      groups.set(key, group);
    }
    // Small parts stand in front of large ones, so they go first.
    const runs = [...groups]
      .sort(([a], [b]) => b - a)
      .map(([key, { faces, rear }]): Run => {
        const start = this.filled;
        for (const face of faces) this.index(face);
        return { start, end: this.filled, tier: Math.floor(key / FACINGS), facing: key % FACINGS, rear };
      });
    const { low, high } = aroundFlat([this.positions.subarray(first * FACE, end * FACE)]);
    this.lots.push({ low, high, centre: mix(low, high, 0.5), radius: distance(low, high) / 2, runs });
  }

  private index(face: number): void {
    const count = this.city.isTriangle(face) ? 3 : 6;
    for (let i = 0; i < count; i++) this.indices[this.filled++] = face * 4 + ((i < 3 ? i : i - 1) % 4);
  }

  private addFace(face: number, light: string): { normal: Vector; depth: number } {
    const { faces, paints } = this.city;
    const corners = [0, 3, 6, 9].map((offset) => {
      const at = face * FACE + offset;
      return placed(this.placing, vector(faces[at], faces[at + 1], faces[at + 2]));
    });
    const [a, b, c, d] = corners;
    const normal = normalize(cross(subtract(c, a), subtract(d, b)));
    const { color, glow, pattern } = paints[face];
    const { cell, cells } = RECIPES[pattern];
    const across = normalize(subtract(b, a));
    const up = cross(normal, across);
    // Each face holds a whole number of cells, and starts at a cell of its own so that no two walls match.
    const fit = (metres: number, side: number): number => Math.max(1, Math.round(metres / side)) / (metres || 1);
    const [uScale, vScale] = [fit(distance(a, b), cell[0]), fit(dot(subtract(d, a), up), cell[1])];
    corners.forEach((corner, i) => {
      const [vertex, offset] = [face * 4 + i, subtract(corner, a)];
      this.positions[vertex * 3] = corner.x;
      this.positions[vertex * 3 + 1] = corner.y;
      this.positions[vertex * 3 + 2] = corner.z;
      this.uvs[vertex * 2] = (dot(offset, across) * uScale + ((face * 5) % cells)) / cells;
      this.uvs[vertex * 2 + 1] = (dot(offset, up) * vScale + ((face % 23) % cells)) / cells;
    });
    const byte = (share: number): number => Math.round(127 * share) + 128;
    const [from, to] = [face * 4, face * 4 + 4];
    this.normals.fill(byte(normal.x) | (byte(normal.y) << 8) | (byte(normal.z) << 16), from, to);
    this.paints.fill(packed(color, Math.round((255 * glow) / GLOW_RANGE)), from, to);
    this.streets.fill(packed(light, PATTERNS.indexOf(pattern)), from, to);
    return { normal, depth: dot(normal, a) };
  }
}
