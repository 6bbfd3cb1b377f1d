import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import type { ModelTexture } from '../../formats/models/model';
import type { LayerContext } from '../layer';
import { gouraud } from '../materials/gouraud';
import type { MaterialKey } from './piece';

/** A texture is shrunk to at most this many times the side of the preset's own. */
const LARGEST = 4;

/** Undefined for a damaged picture, which the page has warned of. */
async function decode(
  { scene, preset }: LayerContext,
  { bytes }: ModelTexture,
  cutOut: boolean,
): Promise<Texture | undefined> {
  const picture = await createImageBitmap(new Blob([bytes.slice()])).catch(() => undefined);
  if (!picture) return undefined;
  const [width, height] = [picture.width, picture.height].map((side) => Math.min(side, preset.textureSize * LARGEST));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(picture, 0, 0, width, height);
  picture.close();
  if (!context) return undefined;
  const pixels = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  const sampling = preset.shading === 'gouraud' ? Texture.LINEAR_LINEAR_MIPNEAREST : Texture.TRILINEAR_SAMPLINGMODE;
  const texture = RawTexture.CreateRGBATexture(pixels, width, height, scene, true, false, sampling);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = preset.shading === 'gouraud' ? 1 : 8;
  texture.hasAlpha = cutOut;
  return texture;
}

/** The game's own matte material, so that a model is lit like the rest, with the key's texture on it. */
export async function materialOf(context: LayerContext, key: MaterialKey): Promise<Material> {
  const { surfaces, shaders, daylight, preset } = context;
  const texture = key.texture && (await decode(context, key.texture, key.cutOut ?? false));
  if (preset.shading === 'gouraud')
    return texture ? gouraud(shaders, daylight, surfaces.spots, texture) : surfaces.get('matte');
  if (!texture && key.opacity === 1) return surfaces.get('matte');
  const material = surfaces.make('matte');
  if (texture && material instanceof PBRMaterial) material.albedoTexture = texture;
  if (texture && material instanceof StandardMaterial) {
    material.diffuseTexture = texture;
    material.useAlphaFromDiffuseTexture = texture.hasAlpha;
  }
  material.alpha = key.opacity;
  if (texture?.hasAlpha && key.opacity === 1) material.transparencyMode = Material.MATERIAL_ALPHATEST;
  return material;
}
