import { Random } from '../math/random';
import type { SoundBank } from './bank';
import type { Cue } from './cues';
import type { Listener } from './listener';
import type { Mixer } from './mixer';
import { AUDIBLE, Voice } from './voice';

export const MAX_CUES = 16;

interface Playing {
  voice: Voice;
  /** Its gain, or more than any gain for a sound with no position. */
  rank: number;
  start: number;
  seconds: number;
}

/** Falls as the sound dies away. */
function priority({ rank, start, seconds }: Playing, now: number): number {
  return rank * (1 - (now - start) / seconds) ** 2;
}

/** Plays one-off sounds. When every voice is busy, the faintest is cut short. */
export class CuePlayer {
  private readonly random = new Random(1);
  private playing: Playing[] = [];

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: SoundBank,
    private readonly listener: Listener,
  ) {}

  play(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    const now = this.mixer.context.currentTime;
    this.playing = this.playing.filter(({ start, seconds }) => now < start + seconds);
    const audible = cues
      .map((cue) => {
        const spatial = this.listener.spatialise(cue.point);
        const gain = cue.gain * spatial.gain;
        return { cue, gain, pan: spatial.pan, rank: cue.point ? gain : 100 };
      })
      .filter(({ gain }) => gain > AUDIBLE)
      .sort((a, b) => b.rank - a.rank);

    for (const { cue, gain, pan, rank } of audible) {
      const replaced = this.playing.length < MAX_CUES ? undefined : this.lowestPriority(now);
      if (replaced && priority(replaced, now) >= rank) return;
      const buffer = cue.backward ? this.bank.backward(cue.sound) : this.bank.get(cue.sound);
      if (!buffer) continue;
      if (replaced) this.stop(replaced);
      const pitch = cue.pitch * (1 + (cue.variation ?? 0) * this.random.between(-1, 1));
      const voice = new Voice(this.mixer.input(this.bank.channelOf(cue.sound), cue.dry), buffer, { gain, pitch, pan });
      this.playing.push({ voice, rank, start: now, seconds: buffer.duration / pitch });
    }
  }

  private lowestPriority(now: number): Playing {
    return this.playing.reduce((a, b) => (priority(b, now) < priority(a, now) ? b : a));
  }

  private stop(playing: Playing): void {
    playing.voice.fadeOut(0.005);
    this.playing.splice(this.playing.indexOf(playing), 1);
  }
}
