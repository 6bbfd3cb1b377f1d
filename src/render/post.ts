import type { Camera } from '@babylonjs/core/Cameras/camera';
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline';
import type { Preset } from './presets';
import { useToneMapping } from './tone-mapping';

/** Has the camera draw in linear light, then smooths, blooms and tone-maps the result. */
export function addPostProcessing(camera: Camera, { bloom, samples }: NonNullable<Preset['post']>): void {
  const scene = camera.getScene();
  const look = scene.imageProcessingConfiguration;
  useToneMapping(scene);
  look.vignetteEnabled = true;
  look.vignetteWeight = 1.3;
  look.vignetteColor.set(0.05, 0.03, 0.08, 0);
  look.ditheringEnabled = true;

  const pipeline = new DefaultRenderingPipeline('post', true, scene, [camera], false);
  pipeline.samples = samples;
  pipeline.fxaaEnabled = samples === 1;
  pipeline.bloomEnabled = bloom;
  pipeline.bloomThreshold = 1.15;
  pipeline.bloomWeight = 0.3;
  pipeline.bloomKernel = 72;
  pipeline.prepare();
}
