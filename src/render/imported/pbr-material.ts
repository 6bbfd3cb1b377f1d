import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { Material } from '@babylonjs/core/Materials/material';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { ModelMaterial } from '../../formats/models/material';
import type { LayerContext } from '../layer';
import { bakedIntoPbr, BakedLight } from '../materials/baked-light';
import { makeEnvironment } from '../materials/environment';
import { MOST_LIGHTS } from '../shading/scene-lights';
import { BackNormals } from './back-normals';
import type { ModelTextures } from './textures';

const MODES = {
  OPAQUE: Material.MATERIAL_OPAQUE,
  MASK: Material.MATERIAL_ALPHATEST,
  BLEND: Material.MATERIAL_ALPHABLEND,
};

function setReflectance(material: PBRMaterial, source: ModelMaterial, textures: ModelTextures): void {
  if (source.specular) {
    material.reflectivityColor = new Color3(...source.specular.color);
    material.microSurface = source.specular.glossiness;
    material.reflectivityTexture = textures.make(source.specular.texture, 'color');
    if (material.reflectivityTexture) material.reflectivityTexture.hasAlpha = true;
    material.useMicroSurfaceFromReflectivityMapAlpha = true;
    return;
  }
  [material.metallic, material.roughness] = [source.metallic, source.roughness];
  material.metallicTexture = textures.make(source.metallicRoughnessTexture, 'data');
  material.useMetallnessFromMetallicTextureBlue = material.useRoughnessFromMetallicTextureGreen = true;
  material.useRoughnessFromMetallicTextureAlpha = false;
}

/** A glTF material under the level's light. Its base colour and opacity are in the vertices. */
export function pbrMaterial(
  { scene, preset, daylight, shaders, surfaces }: LayerContext,
  source: ModelMaterial,
  textures: ModelTextures,
): Material {
  const material = new PBRMaterial('model', scene);
  material.maxSimultaneousLights = MOST_LIGHTS;
  material.enableSpecularAntiAliasing = material.forceIrradianceInFragment = true;
  // A Phong preset has none of its own, and metal would be black.
  scene.environmentTexture ??= makeEnvironment(scene, daylight);

  material.albedoTexture = textures.make(source.colorTexture, 'color');
  material.transparencyMode = MODES[source.alphaMode];
  material.alphaCutOff = source.alphaCutoff;
  if (material.albedoTexture && source.alphaMode !== 'OPAQUE')
    material.albedoTexture.hasAlpha = material.useAlphaFromAlbedoTexture = true;
  material.useRadianceOverAlpha = material.useSpecularOverAlpha = false;

  // The alpha of a vertex is its opacity here, and not its glow.
  const { CUSTOM_FRAGMENT_BEFORE_FOG, ...lit } = bakedIntoPbr(daylight, '0.0');
  const code = { CUSTOM_FRAGMENT_BEFORE_FOG, ...(source.unlit ? {} : lit) };
  new BakedLight(material, code, `${surfaces.variant}_MODEL`, shaders);
  material.unlit = source.unlit;
  if (source.unlit) return material;

  // The lights of a Phong preset are dimmer by this much.
  if (preset.shading !== 'pbr') material.directIntensity = Math.PI;
  setReflectance(material, source, textures);
  material.emissiveColor = new Color3(...source.emissive);
  material.emissiveTexture = textures.make(source.emissiveTexture, 'color');
  material.bumpTexture = textures.make(source.normalTexture, 'data');
  if (material.bumpTexture) material.bumpTexture.level = source.normalScale;
  if (source.normalTexture) new BackNormals(material);
  // Babylon's convention for glTF in a right-handed scene.
  material.invertNormalMapY = true;
  material.ambientTexture = textures.make(source.occlusionTexture, 'data');
  material.ambientTextureStrength = source.occlusionStrength;
  material.useAmbientInGrayScale = true;
  return material;
}
