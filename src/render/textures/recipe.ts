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

export interface TextureRecipe {
  /** The side of one tile in the world. */
  metres: number;
  /** Near white, to be multiplied by a colour; otherwise it carries its own. */
  tintable: boolean;
  /** `size` is pixels a side and `pixel` the metres that one covers. */
  prepare(size: number, pixel: number): Shader;
}
