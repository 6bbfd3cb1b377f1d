import type { Quality, Settings } from '../../formats/settings';
import type { Frame } from '../../render/frame';
import { Renderer, type FrameCost } from '../../render/renderer';
import type { DrawingView } from '../../render/view';
import type { World } from '../../world/world';
import { AdaptiveQuality, type Picture } from './adaptive-quality';

/** What the display is to show, asked for whenever it has to build. */
interface Source {
  world(): World;
  frame(): Frame;
  /** Whether a stage that the world has outgrown is renewed by the mode, and may be drawn until then. */
  mayLag(): boolean;
  /** Whether the player can work the page while a stage is built. */
  isUnderMenu(): boolean;
  onProgress(share: number): void;
  onError(error: unknown): void;
  onNotice(text: string): void;
}

/** Of a frame in real time. */
export interface Timing {
  /** Seconds since the frame before. */
  interval: number;
  /** `performance.now()` as its work began. */
  startedAt: number;
  /** Whether the player is at the controls, and would mind a wait. */
  isPlaying: boolean;
}

/** The renderer, kept at the preset and size that the player or the frame rate asks for. */
export class Display {
  readonly renderer: Renderer;
  cost: FrameCost | undefined;
  /** What the picture on the canvas was made from. */
  latest: Frame | undefined;
  private readonly adaptive: AdaptiveQuality;
  private shown: Quality | undefined;
  private building: Promise<void> | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    settings: Settings,
    views: readonly DrawingView[],
    private readonly source: Source,
  ) {
    this.renderer = new Renderer(
      canvas,
      () => this.discard(),
      views,
      (text) => source.onNotice(text),
    );
    this.adaptive = new AdaptiveQuality(settings, this.renderer.isSoftware);
  }

  get picture(): Picture {
    return this.adaptive.picture;
  }

  /** That of the stage that is shown or being built. */
  get preset(): Quality | undefined {
    return this.shown;
  }

  /** Whether a stage is being built, during which the game should wait. */
  get busy(): boolean {
    return this.building !== undefined;
  }

  apply(settings: Settings): void {
    this.adaptive.choose(settings);
  }

  /** Has the next `prepare` build the stage again, for another level. */
  discard(): void {
    this.shown = undefined;
  }

  /** Kept once the stage for the wanted preset, and for all that the world now holds, is ready to draw. */
  prepare(): Promise<void> {
    const { source } = this;
    if (!this.building && this.shown && !source.mayLag() && this.renderer.isOutgrownBy(source.world())) this.discard();
    if (!this.building && this.shown !== this.picture.quality) this.building = this.build();
    return this.building ?? Promise.resolve();
  }

  /** Auto adapts only to frames that have a `timing`. */
  draw(frame: Frame, timing?: Timing): FrameCost | undefined {
    if (this.renderer.isLost) return undefined;
    const adapts = timing && !this.busy && this.adaptive.isAdapting;
    if (adapts) this.adaptive.observe(timing.interval, !timing.isPlaying);
    // Whoever started a build hears of its failure.
    if (!this.busy) this.prepare().catch((error: unknown) => this.source.onError(error));
    if (this.busy) return undefined;
    this.renderer.resize(this.picture.resolutionScale);
    this.cost = this.renderer.draw(frame);
    this.latest = frame;
    if (adapts) void this.timeWork(timing.startedAt);
    return this.cost;
  }

  private async timeWork(startedAt: number): Promise<void> {
    const { picture } = this;
    const seconds = await this.renderer.timer.measure(startedAt);
    if (seconds !== undefined && picture === this.picture) this.adaptive.observeWork(seconds);
  }

  private async build(): Promise<void> {
    const { source } = this;
    try {
      // The player may choose again while this one builds.
      while (this.shown !== this.picture.quality) {
        this.shown = this.picture.quality;
        await this.renderer.show(
          source.world().environment,
          this.shown,
          () => source.frame(),
          (share) => source.onProgress(share),
        );
        if (!this.latest && this.renderer.isSoftware && source.isUnderMenu())
          await this.renderer.drawUnseen(source.frame());
      }
    } finally {
      this.building = undefined;
      this.adaptive.forget();
    }
  }
}
