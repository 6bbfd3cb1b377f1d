import type { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { bakedIntoPhong, BakedLight } from '../materials/baked-light';
import { SeeThrough } from '../materials/see-through-plugin';
import { isFinish, paintFinish } from '../textures';
import { lightScene, MOST_LIGHTS } from './scene-lights';
import type { MaterialParts, Shading } from './shading';

/** Phong's specular map from PBR's: smooth and metal surfaces shine, and alpha holds the gloss. */
function specularFrom(orm: Uint8Array): Uint8Array {
  const map = new Uint8Array(orm.length);
  for (let at = 0; at < orm.length; at += 4) {
    const gloss = 1 - orm[at + 1] / 255;
    map.fill(gloss * gloss * (90 + 0.6 * orm[at + 2]), at, at + 3);
    map[at + 3] = 255 * Math.max(0.1, gloss * gloss);
  }
  return map;
}

function makeMaterial(parts: MaterialParts): Material {
  const { scene, preset, shaders, daylight, variant, surface, cutout, image, atlas, textures } = parts;
  const material = new StandardMaterial(surface, scene);
  material.maxSimultaneousLights = MOST_LIGHTS;
  material.specularColor.set(0, 0, 0);
  material.useSpecularOverAlpha = false;
  material.diffuseTexture = image ?? null;
  if (surface === 'lettering') material.opacityTexture = atlas;
  if (isFinish(surface)) {
    [material.diffuseTexture, material.specularTexture] = textures(() => {
      const { albedo, orm } = paintFinish(surface, preset.textureSize);
      return [albedo, specularFrom(orm)];
    });
    material.useGlossinessFromSpecularMapAlpha = true;
    material.specularColor.set(1, 1, 1);
    material.specularPower = 96;
  }
  new BakedLight(material, bakedIntoPhong(daylight), variant, shaders);
  if (cutout) new SeeThrough(material, cutout);
  return material;
}

export const phongShading: Shading = { light: lightScene, material: makeMaterial };
