import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness, Transform, Transmission } from '@gltf-transform/extensions';
import { clamp } from '../../../math/scalar';
import { REPEATING, type ModelImage, type ModelMaterial, type ModelTexture } from '../material';

/** Light is not refracted: a material that transmits all of it is blended at this opacity. */
const GLASS = 0.25;

export async function materialOf(
  material: Material,
  imageOf: (texture: Texture) => Promise<ModelImage | undefined>,
): Promise<ModelMaterial> {
  const textureOf = async (texture: Texture | null, info: TextureInfo | null): Promise<ModelTexture | undefined> => {
    const image = texture && (await imageOf(texture));
    if (!image || !info) return undefined;
    const transform = info.getExtension<Transform>('KHR_texture_transform');
    return {
      ...REPEATING,
      ...(transform && {
        offset: transform.getOffset(),
        scale: transform.getScale(),
        rotation: transform.getRotation(),
      }),
      image,
      uvSet: transform?.getTexCoord() ?? info.getTexCoord(),
      wrapS: info.getWrapS(),
      wrapT: info.getWrapT(),
      magFilter: info.getMagFilter() ?? undefined,
      minFilter: info.getMinFilter() ?? undefined,
    };
  };

  const glossy = material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  const [r, g, b, alpha] = glossy?.getDiffuseFactor() ?? material.getBaseColorFactor();
  const strength = material.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength();
  const [red, green, blue] = material.getEmissiveFactor().map((value) => clamp(value * (strength ?? 1), 0, 1e4));
  const transmitted = material.getExtension<Transmission>('KHR_materials_transmission')?.getTransmissionFactor() ?? 0;
  const mode = material.getAlphaMode();
  return {
    color: [r, g, b],
    opacity: (mode === 'OPAQUE' ? 1 : alpha) * (1 - clamp(transmitted, 0, 1) * (1 - GLASS)),
    colorTexture: await (glossy
      ? textureOf(glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo())
      : textureOf(material.getBaseColorTexture(), material.getBaseColorTextureInfo())),
    alphaMode: transmitted > 0 ? 'BLEND' : mode,
    alphaCutoff: material.getAlphaCutoff(),
    metallic: material.getMetallicFactor(),
    roughness: material.getRoughnessFactor(),
    metallicRoughnessTexture: glossy
      ? undefined
      : await textureOf(material.getMetallicRoughnessTexture(), material.getMetallicRoughnessTextureInfo()),
    specular: glossy
      ? {
          color: glossy.getSpecularFactor(),
          glossiness: glossy.getGlossinessFactor(),
          texture: await textureOf(glossy.getSpecularGlossinessTexture(), glossy.getSpecularGlossinessTextureInfo()),
        }
      : undefined,
    emissive: [red, green, blue],
    emissiveTexture: await textureOf(material.getEmissiveTexture(), material.getEmissiveTextureInfo()),
    normalTexture: await textureOf(material.getNormalTexture(), material.getNormalTextureInfo()),
    normalScale: material.getNormalScale(),
    occlusionTexture: await textureOf(material.getOcclusionTexture(), material.getOcclusionTextureInfo()),
    occlusionStrength: material.getOcclusionStrength(),
    doubleSided: material.getDoubleSided(),
    unlit: material.getExtension('KHR_materials_unlit') !== null,
  };
}
