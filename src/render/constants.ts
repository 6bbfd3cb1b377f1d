import type { Constants as All } from '@babylonjs/core/Engines/constants';

/** The few of Babylon's constants that are used, since no bundler can drop the rest. The compiler checks their values. */
export const Constants = {
  ALPHA_ADD: 1,
  ALPHA_COMBINE: 2,
  ALPHA_DISABLE: 0,
  ALPHA_MULTIPLY: 4,
  ALPHA_PREMULTIPLIED_PORTERDUFF: 8,
  MATERIAL_PointListDrawMode: 3,
  TEXTUREFORMAT_RGBA: 5,
  TEXTURETYPE_HALF_FLOAT: 2,
  TEXTURETYPE_UNSIGNED_BYTE: 0,
  TEXTURE_BILINEAR_SAMPLINGMODE: 2,
  TEXTURE_CUBIC_MODE: 3,
  TEXTURE_TRILINEAR_SAMPLINGMODE: 3,
} as const satisfies Partial<typeof All>;
