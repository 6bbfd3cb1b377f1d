import type { Material } from '@babylonjs/core/Materials/material';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { gouraud } from '../materials/gouraud';
import type { Surface } from '../materials/looks';
import { slabsUniform } from '../materials/slabs';
import { FINISHES, isFinish, paintAlbedo } from '../textures';
import type { MaterialParts, Shading } from './shading';

/** These have no pattern worth a texture look-up for each pixel when there is no GPU. */
const PLAIN_ON_GOURAUD: readonly Surface[] = ['paint', 'steel', 'rubber', 'card'];

function material({
  preset,
  shaders,
  daylight,
  spots,
  surface,
  cutout,
  image,
  atlas,
  textures,
}: MaterialParts): Material {
  const { slabs, metres } = isFinish(surface) ? FINISHES[surface] : {};
  if (slabs && metres) return gouraud(shaders, daylight, spots, slabsUniform(slabs, metres), cutout);
  const patterned = isFinish(surface) && !PLAIN_ON_GOURAUD.includes(surface);
  const texture = patterned
    ? textures(() => [paintAlbedo(surface, preset.textureSize)])[0]
    : surface === 'lettering'
      ? atlas
      : undefined;
  if (texture) {
    texture.updateSamplingMode(Texture.LINEAR_LINEAR_MIPNEAREST);
    texture.anisotropicFilteringLevel = 1;
  }
  return gouraud(shaders, daylight, spots, texture ?? image, cutout);
}

export const gouraudShading: Shading = { material };
