import { Engine } from '@babylonjs/core/Engines/engine';
import { Logger } from '@babylonjs/core/Misc/logger';
import type { ComponentName, Environment } from '../ecs/registry';
import type { Quality } from '../formats/settings';
import type { Vector } from '../math/vector';
import type { World } from '../world/world';
import { contextOf } from './context';
import type { Frame } from './frame';
import { FrameTimer } from './frame-timer';
import type { Culled } from './layer';
import { SIGN_FONT } from './materials/atlas';
import { PRESETS } from './presets';
import { BakeCache } from './scenery/bake-cache';
import type { BakedPart } from './scenery/baked-part';
import { loadShading } from './shading';
import { inSlices } from './slices';
import { Stage } from './stage';
import type { DrawingView } from './view';

/** What one frame cost, all passes counted. */
export interface FrameCost extends Culled {
  drawCalls: number;
  triangles: number;
}

function untilAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve();
    signal.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}

/** Draws a world on a canvas. It reads the arrays and never writes them. */
export class Renderer {
  /** Whether WebGL is running with no GPU behind it. */
  readonly isSoftware: boolean;
  readonly timer: FrameTimer;
  private readonly engine: Engine;
  private stage: Stage | undefined;

  /** Kept only while a level is being edited. */
  private bakes: BakeCache<BakedPart> | undefined;
  /** The pixels of each finish, which the next level in the same preset takes over. */
  private painted: { quality?: Quality; paintings: Map<string, Uint8Array[]> } = { paintings: new Map() };
  /** What a program's systems have spawned that a stage was not ready for. */
  private readonly expected = new Set<ComponentName>();
  /** Aborted when the context is lost, and replaced when it is restored. */
  private contextLife = new AbortController();
  private drawCalls = 0;
  private triangles = 0;

  /** `onRestored` should call `show` again: not all of a scene outlives a lost context. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    onRestored: () => void,
    private readonly views: readonly DrawingView[],
    private readonly onNotice: (text: string) => void,
  ) {
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    const context = contextOf(canvas);
    if (!context) throw new Error('The canvas gave no WebGL2 context.');
    this.engine = new Engine(canvas, false, {
      audioEngine: false,
      stencil: false,
      canvasTabIndex: -1,
      loseContextOnDispose: true,
    });
    this.isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(this.engine.getGlInfo().renderer);
    this.timer = new FrameTimer(context);
    this.count(context);
    this.engine.onContextLostObservable.add(() => {
      this.contextLife.abort();
      this.clear();
    });
    this.engine.onContextRestoredObservable.add(() => {
      this.contextLife = new AbortController();
      onRestored();
    });
  }

  /** Whether the browser has taken the WebGL context away, so that nothing can be drawn. */
  get isLost(): boolean {
    return this.contextLife.signal.aborted;
  }

  get bursts(): readonly Vector[] {
    return this.stage?.bursts ?? [];
  }

  /** Builds the stage for a level, and compiles its shaders. `frame` gives the picture that it starts on. */
  async show(
    look: Environment,
    quality: Quality,
    frame: () => Frame,
    onProgress: (share: number) => void,
  ): Promise<void> {
    // Without the font, signs fall back to another.
    await this.canvas.ownerDocument.fonts.load(SIGN_FONT).catch(() => undefined);
    const shading = await loadShading(PRESETS[quality]);

    // The old stage goes only once the new one has taken over the shaders that they share.
    const old = this.stage;
    this.stage = undefined;
    const { signal } = this.contextLife;
    let stage: Stage | undefined;
    const watch = this.watchShaders();
    try {
      signal.throwIfAborted();
      if (this.painted.quality !== quality) this.painted = { quality, paintings: new Map() };
      const { engine, views, bakes, expected, onNotice } = this;
      stage = new Stage({
        engine,
        preset: PRESETS[quality],
        shading,
        look,
        world: frame().world,
        views,
        bakes,
        paintings: this.painted.paintings,
        expected,
        onNotice,
      });
      await inSlices(await Promise.race([watch.failure, stage.load()]), (share) => onProgress(share * 0.8));
      onProgress(0.9);
      signal.throwIfAborted();
      // Shaders never finish compiling in a lost context.
      await untilAborted(Promise.race([watch.failure, stage.warmUp(frame())]), signal);
      signal.throwIfAborted();
      this.stage = stage;
    } catch (error) {
      stage?.dispose();
      // After a loss it is built again, once the context is restored.
      if (!signal.aborted) throw error;
    } finally {
      watch.stop();
      old?.dispose();
    }
  }

  /** From now on, keeps each stage's baked light for the next, for a level that is being edited. */
  keepWork(): void {
    this.bakes ??= new BakeCache();
  }

  /** Sizes the picture to `scale` of the canvas's own pixels. */
  resize(scale: number): void {
    const ratio = scale * Math.min(2, this.engine.getHostWindow()?.devicePixelRatio ?? 1);
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * ratio)),
    );
    if (width !== this.canvas.width || height !== this.canvas.height) this.engine.setSize(width, height);
  }

  /** Call after every tick, drawn or not. */
  tick(world: World, dt: number): void {
    this.stage?.tick(world, dt);
  }

  rewind(world: World, seconds: number): void {
    this.stage?.rewind(world, seconds);
  }

  /** Whether the world has come to hold what the stage cannot draw. The next `show` is ready for it. */
  isOutgrownBy(world: World): boolean {
    const lacked = this.stage?.outgrownBy(world);
    for (const name of lacked ?? []) this.expected.add(name);
    return lacked !== undefined;
  }

  /** Drops the particles and poses that are left from another game of the same level. */
  forget(): void {
    this.stage?.forget();
  }

  /** Undefined while there is no stage to draw. */
  draw(frame: Frame): FrameCost | undefined {
    if (!this.stage) return undefined;
    this.drawCalls = this.triangles = 0;
    this.engine.beginFrame();
    const culled = this.stage.draw(frame);
    this.engine.endFrame();
    return { drawCalls: this.drawCalls, triangles: this.triangles, ...culled };
  }

  /** Frees the WebGL context, which Babylon would otherwise keep for as long as the host's page is open. */
  dispose(): void {
    this.contextLife.abort();
    this.clear();
    this.engine.dispose();
  }

  /** Babylon would wait for ever for a shader that does not compile. */
  private watchShaders(): { failure: Promise<never>; stop(): void } {
    let fail: (error: Error) => void;
    const failure = new Promise<never>((_resolve, reject) => (fail = reject));
    const observer = this.engine.onEffectErrorObservable.add(({ errors }) => {
      // A context that has just been lost fails every shader, and its event is still to come.
      if (!contextOf(this.canvas)?.isContextLost())
        fail(new Error(`A shader could not be compiled: ${errors.split('\n')[0]}`));
    });
    return { failure, stop: () => observer.remove() };
  }

  private clear(): void {
    this.stage?.dispose();
    this.stage = undefined;
  }

  /** Counts at the context itself, where no pass can be missed. */
  private count(gl: WebGL2RenderingContext): void {
    const tally = (mode: number, vertices: number, instances = 1): void => {
      this.drawCalls++;
      // A wireframe draws each triangle as three lines.
      if (mode !== gl.POINTS) this.triangles += Math.floor(vertices / (mode === gl.LINES ? 6 : 3)) * instances;
    };
    const [elements, elementsInstanced] = [gl.drawElements.bind(gl), gl.drawElementsInstanced.bind(gl)];
    const [arrays, arraysInstanced] = [gl.drawArrays.bind(gl), gl.drawArraysInstanced.bind(gl)];
    gl.drawElements = (...call): void => {
      tally(call[0], call[1]);
      elements(...call);
    };
    gl.drawElementsInstanced = (...call): void => {
      tally(call[0], call[1], call[4]);
      elementsInstanced(...call);
    };
    gl.drawArrays = (...call): void => {
      tally(call[0], call[2]);
      arrays(...call);
    };
    gl.drawArraysInstanced = (...call): void => {
      tally(call[0], call[2], call[3]);
      arraysInstanced(...call);
    };
  }
}
