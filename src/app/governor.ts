import { QUALITIES, type Quality, type Settings } from '../formats/settings';

export interface Picture {
  quality: Quality;
  resolutionScale: number;
}

export type Choices = Pick<Settings, 'quality' | 'resolutionScale' | 'frameCap'>;

const SCALES = [1, 0.85, 0.7, 0.6, 0.5];
/** A preset is given up rather than drawn smaller than this, while there is a plainer one to go to. */
const BLURRIEST = 0.7;
/** The frame rate that each preset has to keep. */
const FLOOR: Record<Quality, number> = { high: 45, medium: 40, basic: 30 };
/** Frames are judged by their median over this many seconds, and at least this many frames. */
const WINDOW = 1;
const FEWEST_FRAMES = 4;
/** Good windows in a row before a larger picture is tried. Each failure at a size doubles its wait. */
const PATIENCE = 3;

/** Picks whatever the player has left on Auto, by the frame rate. */
export class Governor {
  private ladder: Picture[] = [];
  private waits: number[] = [];
  private rung = 0;
  private frames: number[] = [];
  private goodWindows = 0;

  /** With no GPU it starts on `basic`, rather than crawling down to it. */
  constructor(
    private choices: Choices,
    private readonly isSoftware: boolean,
  ) {
    this.choose(choices);
  }

  get picture(): Picture {
    return this.ladder[this.rung];
  }

  choose(choices: Choices): void {
    const { quality, resolutionScale, frameCap } = choices;
    const old = this.choices;
    const same = old.quality === quality && old.resolutionScale === resolutionScale && old.frameCap === frameCap;
    if (same && this.ladder.length > 0) return;
    this.choices = choices;
    const presets = quality !== 'auto' ? [quality] : this.isSoftware ? (['basic'] as const) : [...QUALITIES].reverse();
    this.ladder = presets.flatMap((preset, i) => {
      const scales = resolutionScale === 'auto' ? SCALES : [resolutionScale];
      const kept = scales.filter((scale, step) => step === 0 || scale >= BLURRIEST || i === presets.length - 1);
      return kept.map((scale) => ({ quality: preset, resolutionScale: scale }));
    });
    this.waits = this.ladder.map(() => PATIENCE);
    this.rung = 0;
    this.forget();
  }

  /** Call after a hitch that says nothing about the frame rate, such as loading. */
  forget(): void {
    this.frames = [];
    this.goodWindows = 0;
  }

  /** Takes the length of a frame in seconds. */
  observe(seconds: number): void {
    this.frames.push(seconds);
    if (this.frames.length < FEWEST_FRAMES || this.frames.reduce((sum, each) => sum + each) < WINDOW) return;
    const rate = 1 / this.frames.sort((a, b) => a - b)[this.frames.length >> 1];
    this.frames = [];
    const { quality } = this.picture;
    const most = this.choices.frameCap || Infinity;
    // A display holds 30 a second as 29.97, or a little under.
    const floor = Math.min(FLOOR[quality] * 0.97, most * 0.8);

    if (rate < floor) {
      this.waits[this.rung] *= 2;
      // Far too slow: no smaller picture will save this preset.
      const plainer = this.ladder.findIndex((picture, rung) => rung > this.rung && picture.quality !== quality);
      this.rung = rate < floor / 2.5 && plainer > 0 ? plainer : Math.min(this.rung + 1, this.ladder.length - 1);
      this.goodWindows = 0;
    } else if (rate < Math.min(floor * 1.25, most * 0.95)) {
      this.goodWindows = 0;
    } else if (
      this.rung > 0 &&
      this.ladder[this.rung - 1].quality === quality &&
      ++this.goodWindows >= this.waits[this.rung - 1]
    ) {
      // Only the size goes back up: another preset would stop the game to build.
      this.rung--;
      this.goodWindows = 0;
    }
  }
}
