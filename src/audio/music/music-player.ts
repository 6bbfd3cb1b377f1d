import type { Bank } from '../bank';
import { Voice } from '../voice';
import { type Score, scoreOf } from './score';
import { type TuneName, TUNES } from './tunes';

/** Seconds of notes handed to the audio thread in advance, so that a slow frame does not upset the beat. */
const AHEAD = 1.2;
/** The time constant of a piece's fade, and the wait before the next begins, in seconds. */
const FADE = 0.35;
const BREATH = 0.8;

interface Piece {
  name: TuneName;
  score: Score;
  output: GainNode;
  /** The context's time at the top of the score, and the first note that is still to be played. */
  start: number;
  next: number;
}

/** Plays a score note by note from one short recording of each instrument, so no piece is ever rendered whole. */
export class MusicPlayer {
  private piece: Piece | undefined;

  constructor(
    private readonly output: AudioNode,
    private readonly bank: Bank,
  ) {}

  /** Call each frame. */
  play(name: TuneName | undefined): void {
    const now = this.output.context.currentTime;
    if (name !== this.piece?.name) this.change(name, now);
    const { piece, bank } = this;
    if (!piece) return;
    const { notes, seconds } = piece.score;
    // After a stall, such as a hidden tab, it takes up where it left off instead of playing all that it missed.
    piece.start = Math.max(piece.start, now - notes[piece.next].at);
    for (let note = notes[piece.next]; piece.start + note.at < now + AHEAD; note = notes[piece.next]) {
      if (bank.request(note.instrument))
        new Voice(piece.output, bank.get(note.instrument), note, undefined, piece.start + note.at);
      piece.next = (piece.next + 1) % notes.length;
      if (piece.next === 0) piece.start += seconds;
    }
  }

  private change(name: TuneName | undefined, now: number): void {
    this.piece?.output.gain.setTargetAtTime(0, now, FADE);
    this.piece = undefined;
    if (!name) return;
    const [score, output] = [scoreOf(TUNES[name]), this.output.context.createGain()];
    output.connect(this.output);
    for (const instrument of new Set(score.notes.map((note) => note.instrument))) this.bank.request(instrument);
    this.piece = { name, score, output, start: now + AHEAD + BREATH, next: 0 };
  }
}
