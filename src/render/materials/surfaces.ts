import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Scene } from '@babylonjs/core/scene';
import { Hasher } from '../../math/hash';
import type { GlyphSource } from '../geometry/mesh-data';
import { LIVE_SPOTS, type Preset } from '../presets';
import type { Shading } from '../shading';
import { Atlas } from './atlas';
import type { Daylight, Shaders } from './glsl';
import { SPOT_FLOATS } from './gouraud';
import type { Surface } from './looks';
import { evenly, HALF_FADED, NO_CUTOUT } from './see-through';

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
  /** Tells apart the shaders of levels whose daylight differs. */
  readonly variant: string;

  constructor(
    private readonly scene: Scene,
    private readonly preset: Preset,
    private readonly shading: Shading,
    private readonly shaders: Shaders,
    private readonly daylight: Daylight,
    /** How many of the level's own spotlights can shine at once. */
    slots = LIVE_SPOTS,
    private readonly paintings?: Map<string, Uint8Array[]>,
  ) {
    this.spots = new Array<number>((slots + 1) * SPOT_FLOATS).fill(0);
    this.atlas = new Atlas(scene);
    const hasher = new Hasher();
    hasher.add(daylight);
    this.variant = hasher.digest();
  }

  /** One that is `seeThrough` or `faded` is a material of its own, since a shader that may discard is slower. */
  get(surface: Surface, seeThrough = false, faded: boolean | 'half' = false): Material {
    const key = `${surface} ${faded ? `faded ${String(faded)}` : String(seeThrough)}`;
    const fading = faded === 'half' ? [...evenly(HALF_FADED)] : this.fading;
    const cutout = faded ? fading : seeThrough ? this.cutout : undefined;
    const material = this.materials.get(key) ?? this.make(surface, cutout);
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
    const material = this.make(surface, cutout);
    this.materials.set(`own ${material.uniqueId}`, material);
    return material;
  }

  /** A new material that nothing else shares. */
  make(surface: Surface, cutout?: number[]): Material {
    const { scene, preset, shaders, daylight, spots, variant } = this;
    return this.shading.material({
      ...{ scene, preset, shaders, daylight, spots, variant, surface, cutout },
      image: this.images.get(surface),
      atlas: this.atlas.texture,
      textures: (paint) => this.once(surface, paint),
    });
  }

  setBackFaceCulling(on: boolean): void {
    for (const material of this.materials.values()) material.backFaceCulling = on;
  }

  /** The first of what `paint` gives is colour, and the rest are data. */
  private once(finish: Surface, paint: () => Uint8Array[]): Texture[] {
    const known = this.textures.get(finish);
    if (known) return known;
    const maps = this.paintings?.get(finish) ?? paint();
    this.paintings?.set(finish, maps);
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
