import type { Channel } from './channels';
import { complete, RATE, type Recipe, type Synthesis } from './synth/clip';

export interface SoundDefinition {
  recipe: Recipe;
  /** Which volume setting applies. The default is `effects`. */
  channel?: Channel;
  /** Synthesised when first needed, instead of in the background at the start. For sounds that few levels use. */
  lazy?: boolean;
  /** Played when the player changes its channel's volume. */
  preview?: boolean;
}

/** Milliseconds of work at a time, and of rest in between, so that frames are still drawn. */
const SLICE_MS = 3;
const REST_MS = 6;

/** Synthesises each sound once, in the background, a slice at a time. */
export class SoundBank {
  private readonly buffers = new Map<string, AudioBuffer>();
  private queue: string[];
  private readonly requested = new Set<string>();
  private readonly started = new Map<string, Synthesis>();
  private isScheduled = false;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly sounds: ReadonlyMap<string, SoundDefinition>,
  ) {
    this.queue = [...sounds].filter(([, { lazy }]) => !lazy).map(([name]) => name);
  }

  /** Works through the queue in the background. */
  preload(): void {
    if (this.isScheduled || this.queue.length === 0) return;
    this.isScheduled = true;
    setTimeout(() => {
      this.work();
      this.isScheduled = false;
      this.preload();
    }, REST_MS);
  }

  channelOf(sound: string): Channel {
    return this.sounds.get(sound)?.channel ?? 'effects';
  }

  /** A sound's buffer, if it is ready. If not, the sound goes to the front of the queue. */
  request(sound: string): AudioBuffer | undefined {
    if (this.buffers.has(sound) || !this.sounds.has(sound)) return this.buffers.get(sound);
    if (!this.requested.has(sound)) this.queue.unshift(sound);
    this.requested.add(sound);
    this.preload();
    return undefined;
  }

  /** A sound's buffer, finished at once if need be. Undefined for an unknown name. */
  get(sound: string): AudioBuffer | undefined {
    if (this.buffers.has(sound)) return this.buffers.get(sound);
    const synthesis = this.start(sound);
    return synthesis && this.store(sound, complete(synthesis));
  }

  private start(sound: string): Synthesis | undefined {
    const synthesis = this.started.get(sound) ?? this.sounds.get(sound)?.recipe();
    if (synthesis) this.started.set(sound, synthesis);
    return synthesis;
  }

  private work(): void {
    const [sound] = this.queue;
    const synthesis = this.start(sound);
    if (!synthesis) return;
    const until = performance.now() + SLICE_MS;
    let step = synthesis.next();
    while (!step.done && performance.now() < until) step = synthesis.next();
    if (step.done) this.store(sound, step.value);
  }

  private store(sound: string, samples: Float32Array): AudioBuffer {
    const buffer = this.context.createBuffer(1, samples.length, RATE);
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    this.started.delete(sound);
    this.queue = this.queue.filter((each) => each !== sound);
    return buffer;
  }
}
