import type { Material } from '@babylonjs/core/Materials/material';
import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { bakedIntoPbr, BakedLight } from '../materials/baked-light';
import { makeEnvironment } from '../materials/environment';
import { SeeThrough } from '../materials/see-through-plugin';
import { isFinish, paintFinish } from '../textures';
import { lightScene, MOST_LIGHTS } from './scene-lights';
import type { MaterialParts, Shading } from './shading';

function makeMaterial(parts: MaterialParts): Material {
  const { scene, preset, shaders, daylight, variant, surface, cutout, image, atlas, textures } = parts;
  const material = new PBRMaterial(surface, scene);
  material.metallic = isFinish(surface) ? 1 : 0;
  material.roughness = isFinish(surface) ? 1 : 0.8;
  material.maxSimultaneousLights = MOST_LIGHTS;
  material.enableSpecularAntiAliasing = true;
  material.forceIrradianceInFragment = true;
  material.albedoTexture = image ?? null;
  if (surface === 'lettering') material.opacityTexture = atlas;
  if (isFinish(surface)) {
    [material.albedoTexture, material.bumpTexture, material.metallicTexture] = textures(() => {
      const { albedo, orm, normal } = paintFinish(surface, preset.textureSize);
      return [albedo, normal, orm];
    });
    material.useAmbientOcclusionFromMetallicTextureRed = true;
    material.useRoughnessFromMetallicTextureGreen = true;
    material.useRoughnessFromMetallicTextureAlpha = false;
    material.useMetallnessFromMetallicTextureBlue = true;
  }
  material.useRadianceOverAlpha = material.useSpecularOverAlpha = false;
  new BakedLight(material, bakedIntoPbr(daylight), variant, shaders);
  if (cutout) new SeeThrough(material, cutout);
  return material;
}

export const pbrShading: Shading = {
  light(parts) {
    const scene = parts.camera.getScene();
    scene.environmentTexture = makeEnvironment(scene, parts.daylight);
    return lightScene(parts);
  },
  material: makeMaterial,
};
