import { Engine } from '@babylonjs/core/Engines/engine';
import { Logger } from '@babylonjs/core/Misc/logger';
import type { ComponentName, Environment } from '../ecs/registry';
import type { Quality } from '../formats/settings';
import { during, type Task } from '../math/task';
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
import { inSlices, pause } from './slices';
import { Stage, type StageParts } from './stage';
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
  /** Of the stage that is being built in the background. */
  private renewal: AbortController | undefined;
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
    this.renewal?.abort();
    // Without the font, signs fall back to another.
    await this.canvas.ownerDocument.fonts.load(SIGN_FONT).catch(() => undefined);
    const shading = await loadShading(PRESETS[quality]);
    if (this.painted.quality !== quality) this.painted = { quality, paintings: new Map() };

    // The old stage goes only once the new one has taken over the shaders that they share.
    const old = this.stage;
    this.stage = undefined;
    try {
      this.stage = await this.build(
        { preset: PRESETS[quality], shading, look },
        frame,
        this.contextLife.signal,
        (task) => inSlices(task, onProgress),
      );
    } finally {
      old?.dispose();
    }
  }

  /**
   * Builds a stage for another version of the level in the background, while the present one goes on being drawn, and
   * then swaps the two. `rest` is awaited between slices of work. False if something else has replaced the stage meanwhile.
   */
  async renew(frame: () => Frame, rest: () => Promise<void>): Promise<boolean> {
    const { quality } = this.painted;
    if (!quality || !this.stage) return false;
    this.renewal?.abort();
    const { signal } = (this.renewal = new AbortController());
    const wait = async (): Promise<void> => {
      await rest();
      signal.throwIfAborted();
    };
    const parts = {
      preset: PRESETS[quality],
      shading: await loadShading(PRESETS[quality]),
      look: frame().world.environment,
    };
    const stage = await this.build(parts, frame, signal, (task) => inSlices(task, wait, () => true));
    if (!stage) return false;
    this.clear();
    this.stage = stage;
    return true;
  }

  /** Whether each stage's baked light is kept for the next, as it is for a level that is being edited. */
  keepWork(keeps = true): void {
    this.bakes = keeps ? (this.bakes ?? new BakeCache()) : undefined;
    if (!keeps) this.renewal?.abort();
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

  /** With no GPU, the driver takes half a second over its first frame, and the page would wait for one that showed. */
  async drawUnseen(frame: Frame): Promise<void> {
    const { style } = this.canvas;
    style.visibility = 'hidden';
    try {
      this.draw(frame);
      await this.timer.measure(performance.now());
    } finally {
      style.visibility = '';
    }
  }

  /** Frees the WebGL context, which Babylon would otherwise keep for as long as the host's page is open. */
  dispose(): void {
    this.contextLife.abort();
    this.clear();
    this.engine.dispose();
  }

  /** Undefined once `signal` has aborted. After a loss the stage is built again, when the context is restored. */
  private async build(
    parts: Pick<StageParts, 'preset' | 'shading' | 'look'>,
    frame: () => Frame,
    signal: AbortSignal,
    run: (task: Task<void>) => Promise<void>,
  ): Promise<Stage | undefined> {
    const { engine, views, bakes, expected, onNotice } = this;
    const { paintings } = this.painted;
    let stage: Stage | undefined;
    const watch = this.watchShaders();
    try {
      await pause();
      signal.throwIfAborted();
      stage = new Stage({ ...parts, engine, world: frame().world, views, bakes, paintings, expected, onNotice });
      await pause();
      const building = await Promise.race([watch.failure, stage.load()]);
      await pause();
      await run(during(0, 0.85, building));
      signal.throwIfAborted();
      await run(during(0.85, 1, stage.warming(frame())));
      signal.throwIfAborted();
      // Shaders never finish compiling in a lost context.
      await untilAborted(Promise.race([watch.failure, stage.warmUp(frame())]), signal);
      await pause();
      signal.throwIfAborted();
      return stage;
    } catch (error) {
      stage?.dispose();
      if (!signal.aborted) throw error;
      return undefined;
    } finally {
      watch.stop();
    }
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
    this.renewal?.abort();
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
