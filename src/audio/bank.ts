import { type Sound, SOUNDS } from './sounds';
import { RATE } from './synth/track';

/** Long enough for a frame to be drawn between one sound and the next. */
const REST_MS = 20;

/** Synthesises each sound once. */
export class Bank {
  private readonly buffers = new Map<Sound, AudioBuffer>();

  constructor(private readonly context: BaseAudioContext) {}

  /** Makes every sound in the background, one to a task. */
  warm(): void {
    const next = (Object.keys(SOUNDS) as Sound[]).find((sound) => !this.has(sound));
    if (!next) return;
    setTimeout(() => {
      this.get(next);
      this.warm();
    }, REST_MS);
  }

  has(sound: Sound): boolean {
    return this.buffers.has(sound);
  }

  get(sound: Sound): AudioBuffer {
    let buffer = this.buffers.get(sound);
    if (!buffer) {
      const samples = SOUNDS[sound]();
      buffer = this.context.createBuffer(1, samples.length, RATE);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(sound, buffer);
    }
    return buffer;
  }
}
