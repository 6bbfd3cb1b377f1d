import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { mergeTables } from '../../ecs/tables';
import type { Preset } from '../presets';
import type { ImageSurface, Look } from './looks';

/** A material that is an image, tiled over every face. */
export interface ImageMaterial {
  /** Its URL, which importing the file gives. */
  image: string;
  /** The side of one tile. The default is 1. */
  metres?: number;
  /** Multiplies the image, unless the entity has a `color` of its own. */
  color?: string;
  /** Light given off, as a multiple of the colour. */
  glow?: number;
  /** Keeps the edges of its pixels sharp. */
  pixelated?: boolean;
}

export interface MaterialView {
  /** For each name in the mechanic's `materials`, or in place of a stock one. A URL alone is tiled every metre. */
  readonly materials?: Readonly<Record<string, string | ImageMaterial>>;
}

function materialsOf(views: readonly MaterialView[]): [name: string, ImageMaterial][] {
  return [...mergeTables(views.map(({ materials }) => materials))].map(([name, given]) => [
    name,
    typeof given === 'string' ? { image: given } : given,
  ]);
}

/** By material name. */
export function looksOf(views: readonly MaterialView[]): ReadonlyMap<string, Look> {
  return new Map(
    materialsOf(views).map(([name, { metres, color = '#ffffff', glow }]) => [
      name,
      { surface: `image ${name}`, color, glow, metres },
    ]),
  );
}

function loadTexture(scene: Scene, preset: Preset, { image, pixelated }: ImageMaterial): Promise<Texture | undefined> {
  const isCheap = preset.shading === 'gouraud';
  const smooth = isCheap ? Texture.LINEAR_LINEAR_MIPNEAREST : Texture.TRILINEAR_SAMPLINGMODE;
  return new Promise((resolve) => {
    const texture: Texture = new Texture(image, scene, {
      samplingMode: pixelated ? Texture.NEAREST_LINEAR_MIPLINEAR : smooth,
      // The scene waits for every texture that it has, so one that failed must leave it.
      onError: (): void =>
        queueMicrotask(() => {
          texture.dispose();
          resolve(undefined);
        }),
      onLoad: (): void => queueMicrotask(() => resolve(texture)),
    });
    // Some drivers smooth whatever is filtered anisotropically.
    texture.anisotropicFilteringLevel = isCheap || pixelated ? 1 : 8;
  });
}

/** The views' images. One that fails is left out, with a notice, and its material is then plain. */
export async function loadImages(
  scene: Scene,
  preset: Preset,
  views: readonly MaterialView[],
  onNotice?: (text: string) => void,
): Promise<ReadonlyMap<ImageSurface, Texture>> {
  const textures = new Map<ImageSurface, Texture>();
  const load = async ([name, material]: [string, ImageMaterial]): Promise<void> => {
    const texture = await loadTexture(scene, preset, material);
    if (texture) textures.set(`image ${name}`, texture);
    else onNotice?.(`The material "${name}" is plain: ${material.image} could not be read as an image.`);
  };
  await Promise.all(materialsOf(views).map(load));
  return textures;
}
