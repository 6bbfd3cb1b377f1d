import type { SoundBank } from './bank';
import { Voice, type VoiceSettings } from './voice';

/** Seconds of notes handed to the audio thread in advance, so that a slow frame does not upset the beat. */
const LOOKAHEAD = 1.2;
/** The time constant of a piece's fade, and the gap before the next begins, in seconds. */
const FADE = 0.35;
const GAP = 0.8;
/** Keeps a track under the effects. */
const TRACK_GAIN = 0.6;

export interface Note extends VoiceSettings {
  /** Seconds from the start. */
  at: number;
  sound: string;
}

/** The notes of a piece, and the seconds after which it repeats. */
export interface Score {
  notes: readonly Note[];
  seconds: number;
}

/** A score, or the name of one sound to loop. */
export type Music = (() => Score) | string;

interface Piece extends Score {
  output: GainNode;
  /** The context's time at the start of the score, and the index of the next note to play. */
  start: number;
  next: number;
}

/** Loops a track, or plays a score note by note from one short sample of each instrument. */
export class MusicPlayer {
  private name: string | undefined;
  private piece: Piece | undefined;
  private track: { sound: string; voice?: Voice } | undefined;

  constructor(
    private readonly output: AudioNode,
    private readonly bank: SoundBank,
    private readonly scores: ReadonlyMap<string, Music>,
    /** A track is mixed already, and wants no reverb. */
    private readonly dryOutput = output,
  ) {}

  /** Call each frame. */
  play(name: string | undefined): void {
    const now = this.output.context.currentTime;
    if (name !== this.name) this.change(name, now);
    const { piece, track, bank } = this;
    if (track && !track.voice) {
      const buffer = bank.request(track.sound);
      if (buffer) track.voice = new Voice(this.dryOutput, buffer, { gain: TRACK_GAIN, pitch: 1, pan: 0 }, 0);
    }
    if (!piece) return;
    const { notes, seconds } = piece;
    // After a stall, such as a hidden tab, it resumes where it stopped instead of playing all that it missed.
    piece.start = Math.max(piece.start, now - notes[piece.next].at);
    for (let each = notes[piece.next]; piece.start + each.at < now + LOOKAHEAD; each = notes[piece.next]) {
      const buffer = bank.request(each.sound);
      if (buffer) new Voice(piece.output, buffer, each, undefined, piece.start + each.at);
      piece.next = (piece.next + 1) % notes.length;
      if (piece.next === 0) piece.start += seconds;
    }
  }

  private change(name: string | undefined, now: number): void {
    this.piece?.output.gain.setTargetAtTime(0, now, FADE);
    this.track?.voice?.fadeOut(FADE);
    if (this.track) this.bank.release(this.track.sound);
    this.piece = undefined;
    this.name = name;
    const music = name === undefined ? undefined : this.scores.get(name);
    this.track = typeof music === 'string' ? { sound: music } : undefined;
    const score = typeof music === 'function' ? music() : undefined;
    // A score of no length would repeat for ever within one frame.
    if (!score?.notes.length || !(score.seconds > 0)) return;
    const [notes, output] = [[...score.notes].sort((a, b) => a.at - b.at), this.output.context.createGain()];
    output.connect(this.output);
    for (const sound of new Set(notes.map((each) => each.sound))) this.bank.request(sound);
    this.piece = { notes, seconds: score.seconds, output, start: now + LOOKAHEAD + GAP, next: 0 };
  }
}
