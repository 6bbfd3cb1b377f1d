import type { Triple } from '../../math/vector';

export interface ModelImage {
  /** Its name in messages. */
  name: string;
  bytes: Uint8Array;
}

/** An image, and how a material samples it. Wraps and filters are WebGL's constants. */
export interface ModelTexture {
  image: ModelImage;
  uvSet: number;
  offset: readonly number[];
  scale: readonly number[];
  /** In radians. */
  rotation: number;
  wrapS: number;
  wrapT: number;
  magFilter?: number;
  minFilter?: number;
}

/** A material in glTF's terms. Colours are in linear light, and each multiplies its texture. */
export interface ModelMaterial {
  color: Triple;
  opacity: number;
  colorTexture?: ModelTexture;
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  alphaCutoff: number;
  metallic: number;
  roughness: number;
  metallicRoughnessTexture?: ModelTexture;
  /** Takes the place of metallic and roughness. */
  specular?: { color: Triple; glossiness: number; texture?: ModelTexture };
  emissive: Triple;
  emissiveTexture?: ModelTexture;
  normalTexture?: ModelTexture;
  normalScale: number;
  occlusionTexture?: ModelTexture;
  occlusionStrength: number;
  doubleSided: boolean;
  unlit: boolean;
}

export const MATTE: Readonly<ModelMaterial> = {
  color: [1, 1, 1],
  opacity: 1,
  alphaMode: 'OPAQUE',
  alphaCutoff: 0.5,
  metallic: 0,
  roughness: 0.8,
  emissive: [0, 0, 0],
  normalScale: 1,
  occlusionStrength: 1,
  doubleSided: true,
  unlit: false,
};

const REPEAT = 10497;

export const REPEATING: Readonly<Omit<ModelTexture, 'image'>> = {
  uvSet: 0,
  offset: [0, 0],
  scale: [1, 1],
  rotation: 0,
  wrapS: REPEAT,
  wrapT: REPEAT,
};

export function isKtx2(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(1, 7)) === 'KTX 20';
}

/** Every image that these materials use, once each. */
export function imagesOf(materials: readonly (ModelMaterial | undefined)[]): ModelImage[] {
  const textures = materials.flatMap((each) => [
    ...[each?.colorTexture, each?.metallicRoughnessTexture, each?.specular?.texture],
    ...[each?.emissiveTexture, each?.normalTexture, each?.occlusionTexture],
  ]);
  return [...new Set(textures.flatMap((texture) => texture?.image ?? []))];
}
