import type { Slabs } from '../textures/recipe';

/** GLSL for `slabsAt`: the shade at a place in a tile. One shader serves every finish, since each is slow to compile. */
export const SLABS = `
uniform vec4 slabs[3];

float slabsAt(vec2 uv) {
  vec2 place = uv * slabs[0].xy;
  // A groove narrower than a pixel is made as wide as one, and that much fainter, so that it does not shimmer.
  vec2 sharpness = 1.0 / max(fwidth(place), slabs[0].zw);
  place.x += slabs[1].x * floor(place.y);
  vec2 within = fract(place) - 0.5;
  vec2 dents = max(1.0 - abs(abs(within) - slabs[1].y) * sharpness, 0.0) * sharpness * slabs[0].zw;
  float luck = fract(dot(floor(place), vec2(0.7549, 0.5698)));
  return slabs[1].z + dot(slabs[2], vec4(luck, within.y, dents.x + dents.y, dents.x * dents.y));
}`;

/** What `slabsAt` needs for a tile that is `metres` across. */
export function slabsUniform({ size, stagger, groove, depth, shade, hasPits }: Slabs, metres: number): number[] {
  const [mean, spread, slope] = shade;
  const [grooves, crossings] = hasPits ? [0, -depth] : [-depth, depth];
  return [
    ...[metres / size[0], metres / size[1], groove[0] / size[0], groove[1] / size[1]],
    ...[stagger, hasPits ? 0 : 0.5, mean - spread / 2, 0],
    ...[spread, slope, grooves, crossings],
  ];
}
