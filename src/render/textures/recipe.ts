import { lerp } from '../../math/scalar';

/** sRGB, each from 0 to 1. */
export type Srgb = readonly [red: number, green: number, blue: number];

/** One point of a surface. A shader starts from white, flat, unshaded, non-metal and writes what differs. */
export class Texel {
  red = 1;
  green = 1;
  blue = 1;
  /** 1 is fully open to ambient light. */
  occlusion = 1;
  roughness = 0.5;
  metalness = 0;
  /** Metres out of the surface; the normal map is its slope. */
  height = 0;

  reset(): void {
    this.red = this.green = this.blue = this.occlusion = 1;
    this.roughness = 0.5;
    this.metalness = this.height = 0;
  }

  shade(factor: number): void {
    this.red *= factor;
    this.green *= factor;
    this.blue *= factor;
  }

  blend(colour: Srgb, amount: number): void {
    this.red = lerp(this.red, colour[0], amount);
    this.green = lerp(this.green, colour[1], amount);
    this.blue = lerp(this.blue, colour[2], amount);
  }
}

/** `u` and `v` are metres from the tile's corner; `at` indexes any field made at the same size. */
export type Shader = (texel: Texel, u: number, v: number, at: number) => void;

/** A finish as rows of equal slabs, which a shader works out in half the time that a texture takes with no GPU. */
export interface Slabs {
  /** In metres. */
  size: readonly [width: number, height: number];
  /** How far each row is shifted, as a share of the width. */
  stagger: number;
  /** How far a groove reaches to each side of an upright edge and of a level one, in metres. */
  groove: readonly [number, number];
  /** How much darker a groove is. */
  depth: number;
  /** The mean shade of a slab, how far slabs differ, and how much lighter each is at its top. */
  shade: readonly [mean: number, spread: number, slope: number];
  /** Has a pit in the middle of each slab in place of grooves. */
  hasPits?: boolean;
}

export interface TextureRecipe {
  /** The side of one tile in the world. */
  metres: number;
  /** Near white, to be multiplied by a colour; otherwise it carries its own. */
  tintable: boolean;
  /** What `basic` draws in place of it. */
  slabs?: Slabs;
  /** `size` is pixels a side and `pixel` the metres that one covers. */
  prepare(size: number, pixel: number): Shader;
}
