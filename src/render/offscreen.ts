import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Vector } from '../math/vector';
import { Constants } from './constants';
import type { Frame } from './frame';
import type { Lighting } from './props/props';
import type { Aperture } from './scenery/sight';
import type { Spot } from './spots';

/** The only thing that a pass shows: which points are its own, and how it is lit. */
export interface Subject {
  holds(point: Vector): boolean;
  lighting: Lighting;
}

/** One more rendering of the scene, into a texture. */
export interface OffscreenPass {
  frame: Frame;
  target: RenderTargetTexture;
  /** The shares of the target's width and height that it fills. */
  extent?: readonly [number, number];
  /** In place of the lens's own. */
  projection?: readonly number[];
  aperture?: Aperture;
  /** In place of the preset's own. */
  smallest?: number;
  /** The most meshes that it spends on props. Those that look largest come first. */
  mostProps?: number;
  /** The only thing to draw, and a light for it. */
  subject?: Subject & { key: Spot };
}

/** Renders a pass at once, and gives the draw calls that it cost. */
export type RenderOffscreen = (pass: OffscreenPass) => number;

/** `linear` says that the scene is drawn in linear light, which needs more than a byte. */
export function makeTarget(scene: Scene, width: number, height: number, linear: boolean): RenderTargetTexture {
  const floats = linear && scene.getEngine().getCaps().textureHalfFloatRender;
  return new RenderTargetTexture('offscreen', { width, height }, scene, {
    type: floats ? Constants.TEXTURETYPE_HALF_FLOAT : Constants.TEXTURETYPE_UNSIGNED_BYTE,
    samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
  });
}

export function applyPass(camera: TargetCamera, { target, extent = [1, 1], projection }: OffscreenPass): void {
  camera.outputRenderTarget = target;
  [camera.viewport.width, camera.viewport.height] = extent;
  if (projection) {
    camera.freezeProjectionMatrix(Matrix.FromArray(projection));
    return;
  }
  camera.unfreezeProjectionMatrix();
  // It would otherwise keep the last pass's, unless its lens happened to change.
  camera._initCache();
}
