import { RECIPES, type Sound } from './sounds';
import { BEDS } from './sounds/ambience';
import { BAND } from './sounds/band';
import { complete, RATE, type Recording } from './synth/track';

/** Milliseconds of work at a time, and of rest between, in which frames are drawn. */
const SLICE_MS = 3;
const REST_MS = 6;

/** Synthesises each sound once, in the background, a slice at a time. */
export class Bank {
  private readonly buffers = new Map<Sound, AudioBuffer>();
  /** A level needs few of the beds and instruments, so those wait to be asked for. */
  private queue = (Object.keys(RECIPES) as Sound[]).filter((sound) => !(sound in BEDS || sound in BAND));
  private readonly requested = new Set<Sound>();
  private readonly begun = new Map<Sound, Recording>();
  private isWarming = false;

  constructor(private readonly context: BaseAudioContext) {}

  warm(): void {
    if (this.isWarming || this.queue.length === 0) return;
    this.isWarming = true;
    setTimeout(() => {
      this.work();
      this.isWarming = false;
      this.warm();
    }, REST_MS);
  }

  /** Whether a sound is ready. If not, it goes to the front of the queue. */
  request(sound: Sound): boolean {
    if (this.buffers.has(sound)) return true;
    if (!this.requested.has(sound)) this.queue.unshift(sound);
    this.requested.add(sound);
    this.warm();
    return false;
  }

  /** Finishes the sound at once, if need be. */
  get(sound: Sound): AudioBuffer {
    return this.buffers.get(sound) ?? this.keep(sound, complete(this.begun.get(sound) ?? RECIPES[sound]()));
  }

  private work(): void {
    const sound = this.queue.at(0);
    if (!sound) return;
    const recording = this.begun.get(sound) ?? RECIPES[sound]();
    this.begun.set(sound, recording);
    const until = performance.now() + SLICE_MS;
    let step = recording.next();
    while (!step.done && performance.now() < until) step = recording.next();
    if (step.done) this.keep(sound, step.value);
  }

  private keep(sound: Sound, samples: Float32Array): AudioBuffer {
    const buffer = this.context.createBuffer(1, samples.length, RATE);
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    this.begun.delete(sound);
    this.queue = this.queue.filter((each) => each !== sound);
    return buffer;
  }
}
