import type { ICanvas } from '@babylonjs/core/Engines/ICanvas.js';
import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine.js';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';

/** Babylon's `NullEngine`, with what a whole stage needs. All of a frame's JavaScript runs, and nothing reaches WebGL. */
export class HeadlessEngine extends NullEngine {
  /** In the latest frame. */
  drawCalls = 0;

  constructor() {
    Logger.LogLevels = Logger.ErrorLogLevel;
    super(Object.assign(new NullEngineOptions(), { renderWidth: 1280, renderHeight: 720 }));
    // Without instancing, Babylon would make a draw call for every instance.
    Object.assign(this.getCaps(), { instancedArrays: true, uintIndices: true, maxTextureSize: 4096 });
  }

  override beginFrame(): void {
    this.drawCalls = 0;
    super.beginFrame();
  }

  override drawElementsType(): void {
    this.drawCalls++;
  }

  override drawArraysType(): void {
    this.drawCalls++;
  }

  override enableScissor(): void {
    // Nothing is rendered, so there is no scissor state.
  }

  override disableScissor(): void {
    // As for `enableScissor`.
  }

  /** For a stage's lettering. */
  override createCanvas(width: number, height: number): ICanvas {
    const nothing = (): undefined => undefined;
    const context = { fillRect: nothing, fillText: nothing, measureText: (): object => ({ width: 100 }) };
    return { width, height, getContext: () => context, remove: nothing } as unknown as ICanvas;
  }

  // A mesh is drawn only when its textures are ready, and `NullEngine` never marks raw textures as ready.
  override createRawTexture(...call: Parameters<NullEngine['createRawTexture']>): InternalTexture {
    return Object.assign(super.createRawTexture(...call), { isReady: true });
  }

  override createRawCubeTexture(_faces: unknown, size: number, format: number): InternalTexture {
    return Object.assign(this.createRawTexture(null, size, size, format, false, false, 0), { isCube: true });
  }

  override createRawTexture2DArray(_layers: unknown, width: number, height: number): InternalTexture {
    return Object.assign(this.createRawTexture(null, width, height, 5, false, false, 0), { is2DArray: true });
  }

  override updateDynamicTexture(texture: InternalTexture): void {
    texture.isReady = true;
  }
}
