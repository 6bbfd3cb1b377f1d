import { Random } from '../math/random';
import type { Triple } from '../math/vector';
import type { Bank } from './bank';
import { channelOf } from './channels';
import type { Listener } from './listener';
import type { Mixer } from './mixer';
import type { LoopSound } from './sounds/loops';
import { AUDIBLE, type Setting, Voice } from './voice';

export interface Loop {
  /** Names this loop from one frame to the next. */
  key: string | number;
  sound: LoopSound;
  point?: Triple;
  /** 1 is the sound's usual place in the mix. */
  gain: number;
  /** Playback rate: 1 is its own pitch. */
  pitch: number;
}

export const MOST_LOOPS = 12;

/** Time constants in seconds: quick enough that a slide stops when the cube does. */
const FOLLOW = 0.05;
const FADE = 0.07;

/** Keeps the loudest of the wanted loops playing. */
export class LoopPlayer {
  private readonly random = new Random(2);
  private readonly playing = new Map<Loop['key'], { sound: LoopSound; voice: Voice }>();

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: Bank,
    private readonly listener: Listener,
  ) {}

  set(loops: readonly Loop[]): void {
    const wanted = loops
      // Waiting for the bank spares one frame from synthesising a whole room.
      .filter(({ sound }) => this.bank.request(sound))
      .map(({ key, sound, point, gain, pitch }) => {
        const heard = this.listener.hear(point);
        // A loop in play ranks a little higher, so that two near equals do not keep swapping.
        const rank = gain * heard.gain * (this.playing.has(key) ? 1.25 : 1);
        return { key, sound, rank, gain: gain * heard.gain, pitch, pan: heard.pan };
      })
      .filter(({ rank }) => rank > AUDIBLE)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_LOOPS);

    for (const [key, { sound, voice }] of this.playing) {
      if (wanted.some((loop) => loop.key === key && loop.sound === sound)) continue;
      voice.fadeOut(FADE);
      this.playing.delete(key);
    }
    for (const loop of wanted) {
      const voice = this.playing.get(loop.key)?.voice ?? this.start(loop.key, loop.sound, loop);
      voice.follow(loop, FOLLOW);
    }
  }

  private start(key: Loop['key'], sound: LoopSound, setting: Setting): Voice {
    const buffer = this.bank.get(sound);
    const output = this.mixer.input(channelOf(sound));
    // Starting anywhere keeps two belts from sounding like one loud belt.
    const voice = new Voice(output, buffer, { ...setting, gain: 0 }, this.random.between(0, buffer.duration));
    this.playing.set(key, { sound, voice });
    return voice;
  }
}
