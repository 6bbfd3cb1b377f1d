import { Random } from '../math/random';
import { distance, fromTriple, type Triple, type Vector } from '../math/vector';
import type { SoundBank } from './bank';
import type { Listener } from './listener';
import type { Mixer } from './mixer';
import { AUDIBLE, type VoiceSettings, Voice } from './voice';

export interface Loop {
  /** Identifies this loop from one frame to the next. */
  key: string | number;
  sound: string;
  point?: Triple;
  /** 1 is the sound's usual place in the mix. */
  gain: number;
  /** Playback rate: 1 is its own pitch. */
  pitch: number;
}

export const MAX_LOOPS = 12;

/** The few that are loudest where the listener is, so that many of one kind do not crowd out the rest. */
export function loudest<Placed extends Loop & { point: Triple }>(
  loops: readonly Placed[],
  listener: Vector,
  most: number,
): Placed[] {
  const heard = ({ gain, point }: Placed): number => gain / (1 + distance(fromTriple(point), listener));
  return loops.toSorted((a, b) => heard(b) - heard(a)).slice(0, most);
}

/** Time constants in seconds: short enough that a loop stops when its source does. */
const FOLLOW = 0.05;
const FADE = 0.07;

/** Keeps the loudest of the wanted loops playing. */
export class LoopPlayer {
  private readonly random = new Random(2);
  private readonly playing = new Map<Loop['key'], { sound: string; voice: Voice }>();

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: SoundBank,
    private readonly listener: Listener,
  ) {}

  set(loops: readonly Loop[]): void {
    const wanted = loops
      .flatMap(({ key, sound, point, gain, pitch }) => {
        // A loop takes too long to synthesise within one frame, so it waits for the bank.
        const buffer = this.bank.request(sound);
        if (!buffer) return [];
        const spatial = this.listener.spatialise(point);
        // A playing loop ranks a little higher, so that two near equals do not keep swapping.
        const rank = gain * spatial.gain * (this.playing.has(key) ? 1.25 : 1);
        return { key, sound, buffer, rank, gain: gain * spatial.gain, pitch, pan: spatial.pan };
      })
      .filter(({ rank }) => rank > AUDIBLE)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MAX_LOOPS);

    for (const [key, { sound, voice }] of this.playing) {
      if (wanted.some((loop) => loop.key === key && loop.sound === sound)) continue;
      voice.fadeOut(FADE);
      this.playing.delete(key);
    }
    for (const loop of wanted) {
      const voice = this.playing.get(loop.key)?.voice ?? this.start(loop.key, loop.sound, loop.buffer, loop);
      voice.follow(loop, FOLLOW);
    }
  }

  private start(key: Loop['key'], sound: string, buffer: AudioBuffer, setting: VoiceSettings): Voice {
    const output = this.mixer.input(this.bank.channelOf(sound));
    // A random start keeps two copies of a loop out of phase.
    const voice = new Voice(output, buffer, { ...setting, gain: 0 }, this.random.between(0, buffer.duration));
    this.playing.set(key, { sound, voice });
    return voice;
  }
}
