import { QUALITIES, type Quality, type Settings } from '../../formats/settings';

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
const SIZE_WAIT = 3;
/** The same for a richer preset, which takes seconds to build. */
const PRESET_WAIT = 10;
/** A preset at its smallest size is taken to cost up to this many times the one below it at full size. */
const PRESET_COST = 2;
/** No display or battery saver holds frames to fewer a second than this. */
const LOWEST_DISPLAY_CAP = 23;

function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Picks whatever the player has left on Auto, by how often frames come and how long their work takes. */
export class AdaptiveQuality {
  private ladder: Picture[] = [];
  private waits: number[] = [];
  private rung = 0;
  private frames: number[] = [];
  private work: number[] = [];
  private goodWindows = 0;
  /** Frames a second that the display or a battery saver allows, as far as is known. */
  private displayCap = Infinity;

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

  /** False if the player's choices leave nothing to pick. */
  get isAdapting(): boolean {
    return this.ladder.length > 1;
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
    this.waits = this.ladder.map((picture, rung) =>
      this.ladder.at(rung + 1)?.quality === picture.quality ? SIZE_WAIT : PRESET_WAIT,
    );
    this.rung = 0;
    this.forget();
  }

  /** Call after a hitch that says nothing about the frame rate, such as loading. */
  forget(): void {
    this.frames = [];
    this.work = [];
    this.goodWindows = 0;
  }

  /** Takes the seconds from the start of a frame until the GPU had finished it. Not every frame need be timed. */
  observeWork(seconds: number): void {
    this.work.push(seconds);
  }

  /** Takes the seconds between two frames. `mayBuild` allows a richer preset, which stops the game while it builds. */
  observe(seconds: number, mayBuild: boolean): void {
    this.frames.push(seconds);
    if (this.frames.length < FEWEST_FRAMES || this.frames.reduce((sum, each) => sum + each) < WINDOW) return;
    const interval = median(this.frames);
    const work = this.work.length > 0 ? median(this.work) : interval;
    const rate = 1 / interval;
    this.frames = [];
    this.work = [];

    // A frame that just misses a refresh also waits, but for less than half of its interval.
    if (work < interval / 2 && rate >= LOWEST_DISPLAY_CAP) this.displayCap = rate;
    else if (rate > this.displayCap * 1.1) this.displayCap = Infinity;

    const floor = this.floorOf(this.picture.quality);
    if (rate < floor) this.stepDown(rate < floor / 2.5);
    else if (rate < Math.min(floor * 1.25, this.cap * 0.95)) this.goodWindows = 0;
    else if (this.rung > 0) this.tryStepUp(work, mayBuild);
  }

  private get cap(): number {
    return Math.min(this.choices.frameCap || Infinity, this.displayCap);
  }

  private floorOf(quality: Quality): number {
    // A display holds 30 a second as 29.97, or a little under.
    return Math.min(FLOOR[quality] * 0.97, this.cap * 0.8);
  }

  /** With `skipPreset`, it is so slow that no smaller picture will save this preset. */
  private stepDown(skipPreset: boolean): void {
    const { quality } = this.picture;
    const plainer = this.ladder.findIndex((picture, rung) => rung > this.rung && picture.quality !== quality);
    const next = skipPreset && plainer > 0 ? plainer : Math.min(this.rung + 1, this.ladder.length - 1);
    while (this.rung < next) this.waits[this.rung++] *= 2;
    this.goodWindows = 0;
  }

  private tryStepUp(work: number, mayBuild: boolean): void {
    const { quality } = this.ladder[this.rung - 1];
    const isRicher = quality !== this.picture.quality;
    const hasRoom = !isRicher || work * PRESET_COST < 1 / this.floorOf(quality);
    this.goodWindows = hasRoom ? this.goodWindows + 1 : 0;
    if (this.goodWindows < this.waits[this.rung - 1] || (isRicher && !mayBuild)) return;
    this.rung--;
    this.goodWindows = 0;
  }
}
