import { messageOf } from '../formats/errors';
import type { Channel } from './channels';
import { loadSoundFile } from './files';
import { RATE, type Recipe, type Synthesis } from './synth/clip';

export interface SoundDefinition {
  /** It has either this or a `file`. */
  recipe?: Recipe;
  /** The URL of a sound file. */
  file?: string;
  /** Scales a file's volume. */
  gain?: number;
  /** Which volume setting applies. The default is `effects`. */
  channel?: Channel;
  /** Made when first needed, instead of in the background at the start. For sounds that few levels use. */
  lazy?: boolean;
  /** Played when the player changes its channel's volume. */
  preview?: boolean;
}

/** Milliseconds of work at a time, and of rest in between, so that frames are still drawn. */
const SLICE_MS = 3;
const REST_MS = 6;
/** How much of a sound is played backward. */
export const BACKWARD_SECONDS = 0.35;

/** Makes each sound once, in the background: it fetches a file, or synthesises a recipe a slice at a time. */
export class SoundBank {
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly reversed = new WeakMap<AudioBuffer, AudioBuffer>();
  private queue: string[];
  private readonly requested = new Set<string>();
  private readonly started = new Map<string, Synthesis>();
  /** Files that have been asked for, and sounds that failed. Neither is tried again. */
  private readonly settled = new Set<string>();
  private isScheduled = false;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly sounds: ReadonlyMap<string, SoundDefinition>,
    private readonly onNotice?: (text: string) => void,
  ) {
    const eager = [...sounds].filter(([, { lazy }]) => !lazy);
    this.queue = eager.filter(([, { recipe }]) => recipe).map(([name]) => name);
    for (const [name] of eager) this.fetch(name);
  }

  /** Works through the queue in the background. */
  preload(): void {
    if (this.isScheduled || this.queue.length === 0) return;
    this.isScheduled = true;
    setTimeout(() => {
      this.synthesise(this.queue[0], SLICE_MS);
      this.isScheduled = false;
      this.preload();
    }, REST_MS);
  }

  channelOf(sound: string): Channel {
    return this.sounds.get(sound)?.channel ?? 'effects';
  }

  /** A sound's buffer, if it is ready. If not, the sound goes to the front of the queue. */
  request(sound: string): AudioBuffer | undefined {
    this.fetch(sound);
    if (this.buffers.has(sound) || this.settled.has(sound) || !this.sounds.has(sound)) return this.buffers.get(sound);
    if (!this.requested.has(sound)) this.queue.unshift(sound);
    this.requested.add(sound);
    this.preload();
    return undefined;
  }

  /** A sound's buffer, finished at once if need be. Undefined for an unknown name, or a file that has not arrived. */
  get(sound: string): AudioBuffer | undefined {
    this.fetch(sound);
    if (!this.buffers.has(sound) && !this.settled.has(sound)) this.synthesise(sound, Infinity);
    return this.buffers.get(sound);
  }

  /** The opening of a sound in reverse, faded in. A shorter sound has silence before it. */
  backward(sound: string): AudioBuffer | undefined {
    const buffer = this.get(sound);
    if (!buffer || this.reversed.has(buffer)) return buffer && this.reversed.get(buffer);
    const length = Math.round(BACKWARD_SECONDS * buffer.sampleRate);
    const reversed = this.context.createBuffer(1, length, buffer.sampleRate);
    const [from, to] = [buffer.getChannelData(0), reversed.getChannelData(0)];
    for (let i = 0; i < Math.min(length, from.length); i++) to[length - 1 - i] = from[i] * (1 - i / length);
    this.reversed.set(buffer, reversed);
    return reversed;
  }

  /** Frees a file's samples, which for a minute of music are over 20 MB. It is fetched again when next needed. */
  release(sound: string): void {
    if (this.buffers.delete(sound)) this.settled.delete(sound);
  }

  private fetch(sound: string): void {
    const { file, gain } = this.sounds.get(sound) ?? {};
    if (file === undefined || this.settled.has(sound)) return;
    this.settled.add(sound);
    loadSoundFile(this.context, file, gain).then(
      (buffer) => this.buffers.set(sound, buffer),
      (error: unknown) => this.fail(sound, error),
    );
  }

  private synthesise(sound: string, milliseconds: number): void {
    try {
      const synthesis = this.started.get(sound) ?? this.sounds.get(sound)?.recipe?.();
      if (!synthesis) return;
      this.started.set(sound, synthesis);
      const until = performance.now() + milliseconds;
      let step = synthesis.next();
      while (!step.done && performance.now() < until) step = synthesis.next();
      if (step.done) this.store(sound, step.value);
    } catch (error) {
      this.fail(sound, error);
    }
  }

  private fail(sound: string, error: unknown): void {
    this.settled.add(sound);
    this.queue = this.queue.filter((each) => each !== sound);
    this.onNotice?.(`The sound "${sound}" is silent. ${messageOf(error)}`);
  }

  private store(sound: string, samples: Float32Array): void {
    const buffer = this.context.createBuffer(1, samples.length, RATE);
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    this.started.delete(sound);
    this.queue = this.queue.filter((each) => each !== sound);
  }
}
