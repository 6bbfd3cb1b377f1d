import { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import type { Scene } from '@babylonjs/core/scene';
import { Hasher } from '../../math/hash';
import type { GlyphSource } from '../geometry/mesh-data';
import { LIVE_SPOTS, type Preset } from '../presets';
import { isFinish, paintAlbedo, paintFinish, type Finish } from '../textures';
import { Atlas } from './atlas';
import { bakedIntoPbr, bakedIntoPhong, BakedLight } from './baked-light';
import { makeEnvironment } from './environment';
import type { Daylight, Shaders } from './glsl';
import { gouraud, SPOT_FLOATS } from './gouraud';
import type { Surface } from './looks';
import { evenly, NO_CUTOUT, SeeThrough } from './see-through';

/** These have no pattern worth a texture look-up for each pixel when there is no GPU. */
const PLAIN_ON_GOURAUD: readonly Surface[] = ['paint', 'steel', 'rubber', 'card'];

/** The spots, the player's own light and the sun. */
const MOST_LIGHTS = LIVE_SPOTS + 2;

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

/** One material for each surface, in the preset's shading. Each is made, with its textures, on first use. */
export class Surfaces {
  readonly atlas: Atlas;
  /** What the vertex-lit shader knows of the spotlights. */
  readonly spots: number[];
  /** Where things that are slight turn see-through. */
  readonly cutout: number[] = [...NO_CUTOUT];
  private readonly fading: number[] = [...evenly(1)];
  readonly typeset: GlyphSource = (text) => this.atlas.typeset(text);
  /** The views' images. Set these before any is drawn. */
  images: ReadonlyMap<Surface, Texture> = new Map();
  private readonly materials = new Map<string, Material>();
  private readonly textures = new Map<string, Texture[]>();
  private readonly variant: string;

  constructor(
    private readonly scene: Scene,
    private readonly preset: Preset,
    private readonly shaders: Shaders,
    private readonly daylight: Daylight,
    /** How many of the level's own spotlights can shine at once. */
    slots = LIVE_SPOTS,
    private readonly paintings?: Map<string, Uint8Array[]>,
  ) {
    this.spots = new Array<number>((slots + 1) * SPOT_FLOATS).fill(0);
    this.atlas = new Atlas(scene);
    if (preset.shading === 'pbr') scene.environmentTexture = makeEnvironment(scene, daylight);
    const hasher = new Hasher();
    hasher.add(daylight);
    this.variant = hasher.digest();
  }

  /** One that is `seeThrough` or `faded` is a material of its own, since a shader that may discard is slower. */
  get(surface: Surface, seeThrough = false, faded = false): Material {
    const key = `${surface} ${faded ? 'faded' : String(seeThrough)}`;
    const cutout = faded ? this.fading : seeThrough ? this.cutout : undefined;
    const material = this.materials.get(key) ?? this[this.preset.shading](surface, cutout);
    // Lettering lies on something, and must win the depth test at any distance.
    if (surface === 'lettering') material.zOffset = -2;
    this.materials.set(key, material);
    return material;
  }

  /** Sets the opacity of every `faded` material, from 0 to 1. */
  fade(opacity: number): void {
    this.fading.splice(0, 4, ...evenly(opacity));
  }

  /** A material for one thing alone, which is seen through by a `cutout` of its own. */
  own(surface: Surface, cutout: number[]): Material {
    const material = this[this.preset.shading](surface, cutout);
    this.materials.set(`own ${material.uniqueId}`, material);
    return material;
  }

  /** A new material that nothing else shares. */
  make(surface: Surface): Material {
    return this[this.preset.shading](surface);
  }

  setBackFaceCulling(on: boolean): void {
    for (const material of this.materials.values()) material.backFaceCulling = on;
  }

  private pbr(surface: Surface, cutout?: number[]): Material {
    const material = new PBRMaterial(surface, this.scene);
    material.metallic = isFinish(surface) ? 1 : 0;
    material.roughness = isFinish(surface) ? 1 : 0.8;
    material.maxSimultaneousLights = MOST_LIGHTS;
    material.enableSpecularAntiAliasing = true;
    material.forceIrradianceInFragment = true;
    material.albedoTexture = this.images.get(surface) ?? null;
    if (surface === 'lettering') material.opacityTexture = this.atlas.texture;
    if (isFinish(surface)) {
      [material.albedoTexture, material.bumpTexture, material.metallicTexture] = this.once(surface, () => {
        const { albedo, orm, normal } = paintFinish(surface, this.preset.textureSize);
        return [albedo, normal, orm];
      });
      material.useAmbientOcclusionFromMetallicTextureRed = true;
      material.useRoughnessFromMetallicTextureGreen = true;
      material.useRoughnessFromMetallicTextureAlpha = false;
      material.useMetallnessFromMetallicTextureBlue = true;
    }
    material.useRadianceOverAlpha = material.useSpecularOverAlpha = false;
    new BakedLight(material, bakedIntoPbr(this.daylight), this.variant, this.shaders);
    if (cutout) new SeeThrough(material, cutout);
    return material;
  }

  private phong(surface: Surface, cutout?: number[]): Material {
    const material = new StandardMaterial(surface, this.scene);
    material.maxSimultaneousLights = MOST_LIGHTS;
    material.specularColor.set(0, 0, 0);
    material.useSpecularOverAlpha = false;
    material.diffuseTexture = this.images.get(surface) ?? null;
    if (surface === 'lettering') material.opacityTexture = this.atlas.texture;
    if (isFinish(surface)) {
      [material.diffuseTexture, material.specularTexture] = this.once(surface, () => {
        const { albedo, orm } = paintFinish(surface, this.preset.textureSize);
        return [albedo, specularFrom(orm)];
      });
      material.useGlossinessFromSpecularMapAlpha = true;
      material.specularColor.set(1, 1, 1);
      material.specularPower = 96;
    }
    new BakedLight(material, bakedIntoPhong(this.daylight), this.variant, this.shaders);
    if (cutout) new SeeThrough(material, cutout);
    return material;
  }

  private gouraud(surface: Surface, cutout?: number[]): Material {
    const patterned = isFinish(surface) && !PLAIN_ON_GOURAUD.includes(surface);
    const texture = patterned
      ? this.once(surface, () => [paintAlbedo(surface, this.preset.textureSize)])[0]
      : surface === 'lettering'
        ? this.atlas.texture
        : undefined;
    if (texture) {
      texture.updateSamplingMode(Texture.LINEAR_LINEAR_MIPNEAREST);
      texture.anisotropicFilteringLevel = 1;
    }
    return gouraud(this.shaders, this.daylight, this.spots, texture ?? this.images.get(surface), cutout);
  }

  /** The first of what `paint` gives is colour, and the rest are data. */
  private once(finish: Finish, paint: () => Uint8Array[]): Texture[] {
    const known = this.textures.get(finish);
    if (known) return known;
    const key = `${finish} ${this.preset.shading} ${this.preset.textureSize}`;
    const maps = this.paintings?.get(key) ?? paint();
    this.paintings?.set(key, maps);
    const textures = maps.map((bytes, i) => this.texture(bytes, i === 0));
    this.textures.set(finish, textures);
    return textures;
  }

  private texture(bytes: Uint8Array, isColor: boolean): Texture {
    const size = this.preset.textureSize;
    const texture = RawTexture.CreateRGBATexture(
      bytes,
      size,
      size,
      this.scene,
      true,
      false,
      Texture.TRILINEAR_SAMPLINGMODE,
    );
    texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
    texture.anisotropicFilteringLevel = 8;
    texture.gammaSpace = isColor;
    return texture;
  }
}
