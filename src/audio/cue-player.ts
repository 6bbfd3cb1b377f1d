import { Random } from '../math/random';
import type { Bank } from './bank';
import { channelOf } from './channels';
import type { Cue } from './cues';
import type { Listener } from './listener';
import type { Mixer } from './mixer';
import { AUDIBLE, Voice } from './voice';

export const MOST_CUES = 16;

interface Playing {
  voice: Voice;
  /** Its gain, or more than any gain for a sound that speaks to the player. */
  rank: number;
  start: number;
  seconds: number;
}

/** What it would cost to cut a sound short: less as it dies away. */
function worth({ rank, start, seconds }: Playing, now: number): number {
  return rank * (1 - (now - start) / seconds) ** 2;
}

/** Plays one-off sounds. When every voice is busy, the faintest gives way. */
export class CuePlayer {
  private readonly random = new Random(1);
  private playing: Playing[] = [];

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: Bank,
    private readonly listener: Listener,
  ) {}

  play(cues: readonly Cue[]): void {
    if (cues.length === 0) return;
    const now = this.mixer.context.currentTime;
    this.playing = this.playing.filter(({ start, seconds }) => now < start + seconds);
    const audible = cues
      .map((cue) => {
        const heard = this.listener.hear(cue.point);
        const gain = cue.gain * heard.gain;
        return { cue, gain, pan: heard.pan, rank: cue.point ? gain : 100 };
      })
      .filter(({ gain }) => gain > AUDIBLE)
      .sort((a, b) => b.rank - a.rank);

    for (const { cue, gain, pan, rank } of audible) {
      if (!this.makeRoom(rank, now)) return;
      const buffer = this.bank.get(cue.sound);
      const pitch = cue.pitch * (1 + (cue.variation ?? 0) * this.random.between(-1, 1));
      const voice = new Voice(this.mixer.input(channelOf(cue.sound), cue.dry), buffer, { gain, pitch, pan });
      this.playing.push({ voice, rank, start: now, seconds: buffer.duration / pitch });
    }
  }

  private makeRoom(rank: number, now: number): boolean {
    if (this.playing.length < MOST_CUES) return true;
    const faintest = this.playing.reduce((a, b) => (worth(b, now) < worth(a, now) ? b : a));
    if (worth(faintest, now) >= rank) return false;
    faintest.voice.fadeOut(0.005);
    this.playing.splice(this.playing.indexOf(faintest), 1);
    return true;
  }
}
