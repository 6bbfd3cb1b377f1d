import type { AssetContainer } from '@babylonjs/core/assetContainer';
import type { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import { GLTFFileLoader, GLTFLoaderAnimationStartMode } from '@babylonjs/loaders/glTF/glTFFileLoader.pure';

/**
 * Loads a glTF whose one buffer is `binary`, without its materials: we draw with our own. No extension is registered,
 * so nothing is fetched. The loader writes into `json`.
 */
export function loadGltf(scene: Scene, json: object, binary: Uint8Array): Promise<AssetContainer> {
  const loader = new GLTFFileLoader({
    skipMaterials: true,
    createInstances: false,
    animationStartMode: GLTFLoaderAnimationStartMode.NONE,
  });
  const bin = {
    byteLength: binary.length,
    readAsync: (start: number, length: number) => Promise.resolve(binary.subarray(start, start + length)),
  };
  return loader.loadAssetContainerAsync(scene, { json, bin }, '');
}
