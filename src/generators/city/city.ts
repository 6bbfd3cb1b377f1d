import type { Triple } from '../../math/vector';
import type { Generated } from '../../rules/generator';
import { RIVER, type CityPaint } from './paints';

/** Twelve numbers a face: four corners, anticlockwise from the bottom left. A triangle repeats its third. */
export const FACE = 12;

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
  faces: Float32Array = new Float32Array(FACE * 4096);
  readonly paints: CityPaint[] = [];
  readonly tiers: CityTier[] = [];
  readonly plots: Plot[] = [];
  readonly signs: Sign[] = [];
  readonly glints: Glint[] = [];
  /** Three for each triangle that is drawn. */
  drawnCorners = 0;
  private triangles: Float32Array = new Float32Array(9 * 8192);
  private filled = 0;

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

  add(corners: ArrayLike<number>, paint: CityPaint, tier: CityTier): void {
    const at = this.paints.length * FACE;
    if (at === this.faces.length) this.faces = doubled(this.faces);
    if (this.filled + 18 > this.triangles.length) this.triangles = doubled(this.triangles);
    const { faces, triangles } = this;
    for (let i = 0; i < FACE; i++) faces[at + i] = corners[i];
    this.paints.push(paint);
    this.tiers.push(tier);
    this.drawnCorners += isTriangle(faces, at) ? 3 : 6;
    if (paint === RIVER) return;
    for (let i = 0; i < 9; i++) triangles[this.filled++] = faces[at + i];
    if (!isTriangle(faces, at)) for (let i = 6; i < 15; i++) triangles[this.filled++] = faces[at + (i % FACE)];
  }
}
