import type { Camera } from '@babylonjs/core/Cameras/camera';
import { BloomEffect } from '@babylonjs/core/PostProcesses/bloomEffect';
import { FxaaPostProcess } from '@babylonjs/core/PostProcesses/fxaaPostProcess';
import { ImageProcessingPostProcess } from '@babylonjs/core/PostProcesses/imageProcessingPostProcess';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess';
import type { Scene } from '@babylonjs/core/scene';
import { Constants } from './constants';
import type { Preset } from './presets';
import { useToneMapping } from './tone-mapping';

/** `scale` is of the picture that it blurs, and `kernel` is in pixels. */
const BLOOM = { threshold: 1.15, weight: 0.3, kernel: 72, scale: 0.5 };
const SAMPLING = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;

function bloomPasses(scene: Scene, textureType: number): PostProcess[] {
  const bloom = new BloomEffect(scene, BLOOM.scale, BLOOM.weight, BLOOM.kernel, textureType);
  bloom.threshold = BLOOM.threshold;
  return bloom._effects;
}

/**
 * Has the camera draw in linear light, then smooths, blooms and tone-maps the result. Babylon's default pipeline does
 * the same, but brings six more effects into the download.
 */
export function addPostProcessing(camera: Camera, { bloom, samples }: NonNullable<Preset['post']>): void {
  const [scene, engine] = [camera.getScene(), camera.getEngine()];
  const look = scene.imageProcessingConfiguration;
  useToneMapping(scene);
  look.vignetteEnabled = true;
  look.vignetteWeight = 1.3;
  look.vignetteColor.set(0.05, 0.03, 0.08, 0);
  look.ditheringEnabled = true;

  const type = engine.getCaps().textureHalfFloatRender
    ? Constants.TEXTURETYPE_HALF_FLOAT
    : Constants.TEXTURETYPE_UNSIGNED_BYTE;
  const passes = [
    ...(bloom ? bloomPasses(scene, type) : []),
    new ImageProcessingPostProcess('tone mapping', 1, null, SAMPLING, engine, false, type, look),
    ...(samples === 1 ? [new FxaaPostProcess('smoothing', 1, null, SAMPLING, engine, false, type)] : []),
  ];
  for (const [index, pass] of passes.entries()) {
    // The scene is drawn into the first, and each of the others is wholly covered.
    pass.autoClear = index === 0;
    camera.attachPostProcess(pass);
  }
  passes[0].samples = samples;
  scene.onDisposeObservable.add(() => {
    for (const pass of passes) pass.dispose(camera);
  });
}
