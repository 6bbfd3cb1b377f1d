import type { Triple } from '../../math/vector';
import type { Generated } from '../../rules/generator';
import { RIVER, type CityPaint } from './paints';

/** Twelve numbers a face: four corners, anticlockwise from the bottom left. A triangle repeats its third. */
export const FACE = 12;
/** Which of its corners make a face's two triangles. */
export const FACE_TRIANGLES = [0, 1, 2, 2, 3, 0] as const;

/** Levels of detail: the distance from which a face is drawn. */
export const TIERS = ['far', 'mid', 'near'] as const;
export type CityTier = (typeof TIERS)[number];

/** A run of faces that lie close together: a block or a landmark. `light` is the colour of its street lamps. */
export interface Plot {
  first: number;
  end: number;
  light: string;
}

export interface Sign {
  text: string;
  color: string;
  centre: Triple;
  yaw: number;
  width: number;
  height: number;
}

/** A point of light, `size` metres across. One that moves goes along `travel` in `seconds`, over and over. */
export interface Glint {
  at: Triple;
  color: string;
  size: number;
  trip?: { travel: Triple; seconds: number; phase: number };
}

function isTriangle(faces: Float32Array, at: number): boolean {
  return faces[at + 6] === faces[at + 9] && faces[at + 7] === faces[at + 10] && faces[at + 8] === faces[at + 11];
}

function doubled(values: Float32Array): Float32Array {
  const grown = new Float32Array(values.length * 2);
  grown.set(values);
  return grown;
}

/** A city's geometry. Every face is both drawn and solid, but the river's surface, signs and point lights are only drawn. */
export class City implements Generated {
  faces: Float32Array;
  readonly paints: CityPaint[] = [];
  readonly tiers: CityTier[] = [];
  readonly plots: Plot[] = [];
  readonly signs: Sign[] = [];
  readonly glints: Glint[] = [];
  /** Three for each triangle that is drawn. */
  drawnCorners = 0;
  private triangles: Float32Array;
  private filled = 0;

  /** It starts with room for `capacity` faces, and grows if there are more. */
  constructor(capacity: number) {
    this.faces = new Float32Array(capacity * FACE);
    this.triangles = new Float32Array(capacity * 18);
  }

  get corners(): Float32Array {
    return this.triangles.subarray(0, this.filled);
  }

  isTriangle(face: number): boolean {
    return isTriangle(this.faces, face * FACE);
  }

  /** Whatever `build` adds is one plot. */
  plot(light: string, build: () => void): void {
    const first = this.paints.length;
    build();
    if (this.paints.length > first) this.plots.push({ first, end: this.paints.length, light });
  }

  add(corners: Float64Array, paint: CityPaint, tier: CityTier): void {
    const at = this.paints.length * FACE;
    if (at === this.faces.length) this.faces = doubled(this.faces);
    if (this.filled + 18 > this.triangles.length) this.triangles = doubled(this.triangles);
    const { faces, triangles } = this;
    for (let i = 0; i < FACE; i++) faces[at + i] = corners[i];
    this.paints.push(paint);
    this.tiers.push(tier);
    const count = isTriangle(faces, at) ? 3 : 6;
    this.drawnCorners += count;
    if (paint === RIVER) return;
    for (let i = 0, to = this.filled; i < count; i++, to += 3) {
      const from = 3 * FACE_TRIANGLES[i];
      triangles[to] = corners[from];
      triangles[to + 1] = corners[from + 1];
      triangles[to + 2] = corners[from + 2];
    }
    this.filled += 3 * count;
  }
}
