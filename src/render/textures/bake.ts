import { type TextureRecipe, Texel } from './recipe';

/** Square RGBA images that tile. Row 0 is v = 0. */
export interface FinishMaps {
  /** Pixels a side. */
  size: number;
  /** sRGB. */
  albedo: Uint8Array;
  /** Linear occlusion, roughness and metalness in R, G and B. */
  orm: Uint8Array;
  /** Tangent space, +X along u and +Y along v. */
  normal: Uint8Array;
}

function byte(value: number): number {
  return value >= 1 ? 255 : value <= 0 ? 0 : (value * 255 + 0.5) | 0;
}

function store(image: Uint8Array, at: number, red: number, green: number, blue: number): void {
  image[4 * at] = byte(red);
  image[4 * at + 1] = byte(green);
  image[4 * at + 2] = byte(blue);
  image[4 * at + 3] = 255;
}

/** Shades every pixel and returns the albedo; `relief`, when given, receives the rest. */
export function bakeAlbedo(
  recipe: TextureRecipe,
  size: number,
  relief?: { orm: Uint8Array; heights: Float32Array },
): Uint8Array {
  // Recipes wrap their lookups with bit masks.
  if (!Number.isInteger(Math.log2(size)) || size < 16) {
    throw new RangeError(`A texture's size must be a power of two from 16 up, not ${size}`);
  }
  const pixel = recipe.metres / size;
  const shader = recipe.prepare(size, pixel);
  const albedo = new Uint8Array(4 * size * size);
  const texel = new Texel();
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at++) {
      texel.reset();
      shader(texel, (x + 0.5) * pixel, (y + 0.5) * pixel, at);
      store(albedo, at, texel.red, texel.green, texel.blue);
      if (!relief) continue;
      store(relief.orm, at, texel.occlusion, texel.roughness, texel.metalness);
      relief.heights[at] = texel.height;
    }
  }
  return albedo;
}

function normalsOf(heights: Float32Array, size: number, pixel: number): Uint8Array {
  const normal = new Uint8Array(4 * size * size);
  const last = size - 1;
  const perSpan = 1 / (2 * pixel);
  for (let y = 0; y < size; y++) {
    const row = y * size;
    const below = ((y - 1) & last) * size;
    const above = ((y + 1) & last) * size;
    for (let x = 0; x < size; x++) {
      const nx = (heights[row + ((x - 1) & last)] - heights[row + ((x + 1) & last)]) * perSpan;
      const ny = (heights[below + x] - heights[above + x]) * perSpan;
      const half = 0.5 / Math.sqrt(nx * nx + ny * ny + 1);
      store(normal, row + x, 0.5 + nx * half, 0.5 + ny * half, 0.5 + half);
    }
  }
  return normal;
}

export function bakeMaps(recipe: TextureRecipe, size: number): FinishMaps {
  const orm = new Uint8Array(4 * size * size);
  const heights = new Float32Array(size * size);
  const albedo = bakeAlbedo(recipe, size, { orm, heights });
  return { size, albedo, orm, normal: normalsOf(heights, size, recipe.metres / size) };
}
