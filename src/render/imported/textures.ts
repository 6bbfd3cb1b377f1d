import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { ModelImage, ModelTexture } from '../../formats/models/material';
import type { LayerContext } from '../layer';
import { decodeImage } from './images';

/** A texture is shrunk to at most this many times the side of the preset's own. */
const LARGEST = 4;

const [NEAREST, LINEAR, LINEAR_MIPMAP_NEAREST, LINEAR_MIPMAP_LINEAR] = [9728, 9729, 9985, 9987];
const WRAPS: Partial<Record<number, number>> = { 33071: Texture.CLAMP_ADDRESSMODE, 33648: Texture.MIRROR_ADDRESSMODE };
/** By WebGL's filter for shrinking: Babylon's mode when magnifying is linear, and when it is nearest. */
const SAMPLINGS: Partial<Record<number, readonly [number, number]>> = {
  [NEAREST]: [Texture.LINEAR_NEAREST, Texture.NEAREST_NEAREST],
  [LINEAR]: [Texture.LINEAR_LINEAR, Texture.NEAREST_LINEAR],
  9984: [Texture.LINEAR_NEAREST_MIPNEAREST, Texture.NEAREST_NEAREST_MIPNEAREST],
  [LINEAR_MIPMAP_NEAREST]: [Texture.LINEAR_LINEAR_MIPNEAREST, Texture.NEAREST_LINEAR_MIPNEAREST],
  9986: [Texture.LINEAR_NEAREST_MIPLINEAR, Texture.NEAREST_NEAREST_MIPLINEAR],
  [LINEAR_MIPMAP_LINEAR]: [Texture.LINEAR_LINEAR_MIPLINEAR, Texture.NEAREST_LINEAR_MIPLINEAR],
};

/** The textures of a stage's models. Each image is decoded once. */
export class ModelTextures {
  /** Babylon shares the pixels of textures that have the same address and sampling. */
  private readonly pictures = new Map<ModelImage, { address: string; bitmap: ImageBitmap }>();

  constructor(private readonly context: Pick<LayerContext, 'scene' | 'preset'>) {}

  /** A damaged picture, which the page has warned of, is left out. */
  async load(images: readonly ModelImage[]): Promise<void> {
    const { scene, preset } = this.context;
    for (const image of images) {
      const bitmap = await decodeImage(image, preset.textureSize * LARGEST);
      if (!bitmap) continue;
      this.pictures.set(image, { address: `data:model-image-${scene.getUniqueId()}`, bitmap });
      // Babylon uploads it again if the context is lost.
      scene.onDisposeObservable.add(() => bitmap.close());
    }
  }

  /** The same text for all uses of one image. */
  addressOf(image: ModelImage): string | undefined {
    return this.pictures.get(image)?.address;
  }

  make(use: ModelTexture | undefined, holds: 'color' | 'data'): Texture | null {
    const picture = use && this.pictures.get(use.image);
    if (!picture) return null;
    const { scene, preset } = this.context;
    const { minFilter = LINEAR_MIPMAP_LINEAR, magFilter, offset, scale } = use;
    const isCheap = preset.shading === 'gouraud';
    const shrinking = isCheap && minFilter === LINEAR_MIPMAP_LINEAR ? LINEAR_MIPMAP_NEAREST : minFilter;
    const texture = new Texture(picture.address, scene, {
      buffer: picture.bitmap,
      invertY: false,
      noMipmap: minFilter === NEAREST || minFilter === LINEAR,
      samplingMode: SAMPLINGS[shrinking]?.[Number(magFilter === NEAREST)],
      gammaSpace: holds === 'color',
    });
    // Anisotropic filtering would blur what is meant to be blocky.
    texture.anisotropicFilteringLevel = isCheap || magFilter === NEAREST ? 1 : 8;
    texture.wrapU = WRAPS[use.wrapS] ?? Texture.WRAP_ADDRESSMODE;
    texture.wrapV = WRAPS[use.wrapT] ?? Texture.WRAP_ADDRESSMODE;
    texture.coordinatesIndex = use.uvSet === 1 ? 1 : 0;
    [texture.uOffset, texture.vOffset, texture.uScale, texture.vScale] = [...offset, ...scale];
    [texture.wAng, texture.uRotationCenter, texture.vRotationCenter] = [-use.rotation, 0, 0];
    return texture;
  }
}
