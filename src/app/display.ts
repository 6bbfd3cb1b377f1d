import type { Quality, Settings } from '../formats/settings';
import type { Scene } from '../levels/scene';
import type { Frame } from '../render/frame';
import { Renderer, type FrameCost } from '../render/renderer';
import { Governor, type Picture } from './governor';

/** What the display is to show, asked for whenever it has to build. */
export interface Source {
  look(): Scene;
  frame(): Frame;
  onProgress(share: number): void;
  onError(error: unknown): void;
}

/** The renderer, kept at the preset and size that the player or the frame rate asks for. */
export class Display {
  readonly renderer: Renderer;
  cost: FrameCost | undefined;
  /** What the picture on the canvas was made from. */
  latest: Frame | undefined;
  private readonly governor: Governor;
  private shown: Quality | undefined;
  private building: Promise<void> | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    settings: Settings,
    private readonly source: Source,
  ) {
    this.renderer = new Renderer(canvas, () => this.discard());
    this.governor = new Governor(settings, this.renderer.isSoftware);
  }

  get picture(): Picture {
    return this.governor.picture;
  }

  /** Whether a stage is being built, during which the game should wait. */
  get busy(): boolean {
    return this.building !== undefined;
  }

  apply(settings: Settings): void {
    this.governor.choose(settings);
  }

  /** Has the next `prepare` build the stage again, for another level. */
  discard(): void {
    this.shown = undefined;
  }

  /** Kept once the stage for the wanted preset is ready to draw. */
  prepare(): Promise<void> {
    if (!this.building && this.shown !== this.picture.quality) this.building = this.build();
    return this.building ?? Promise.resolve();
  }

  /** `seconds` is how long the frame before took, if that says anything about the frame rate. */
  draw(frame: Frame, seconds?: number): FrameCost | undefined {
    if (seconds !== undefined) this.governor.observe(seconds);
    // Whoever started a build hears of its failure.
    if (!this.busy) this.prepare().catch((error: unknown) => this.source.onError(error));
    if (this.busy) return undefined;
    this.renderer.resize(this.picture.resolutionScale);
    this.cost = this.renderer.draw(frame);
    this.latest = frame;
    return this.cost;
  }

  private async build(): Promise<void> {
    const { source } = this;
    try {
      // The player may choose again while this one builds.
      while (this.shown !== this.picture.quality) {
        this.shown = this.picture.quality;
        await this.renderer.show(
          source.look(),
          this.shown,
          () => source.frame(),
          (share) => source.onProgress(share),
        );
      }
    } finally {
      this.building = undefined;
      this.governor.forget();
    }
  }
}
