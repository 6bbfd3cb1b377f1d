import type { Music } from '../../ecs/registry';
import type { Instrument } from '../sounds/band';

export type TuneName = Exclude<keyof Music, 'none'> | 'title' | 'ending';

// A bar is eight steps, and a dot is a step with no new note. Above the bass there are only the five notes C D E G A, of
// which no two clash, with each other or with the game's chimes.

/** Semitones above the lead's C. */
export const LETTERS: Readonly<Record<string, number>> = { g: -5, a: -3, C: 0, D: 2, E: 4, G: 7, A: 9, K: 12, L: 14 };

/** Semitones above middle C: the bass, then the three notes over it. */
export const CHORDS = {
  C: [-12, -5, 0, 4],
  Am: [-15, -3, 0, 4],
  F: [-19, -3, 0, 7],
  G: [-17, -5, 2, 7],
  Dm: [-22, -3, 2, 9],
} as const;
export type Chord = keyof typeof CHORDS;

/** The offcut's own tune, which every piece has: a small climb, a look round, and home. */
export const MOTIF = 'C.EGA.G. E.....DE C..aC... G.D..... C.EGA.G. K...A.GA G..ED... C.......';
const MAJOR: readonly Chord[] = ['C', 'Am', 'F', 'G', 'C', 'Am', 'G', 'C'];
const MINOR: readonly Chord[] = ['Am', 'C', 'F', 'G', 'Am', 'F', 'Dm', 'Am'];
export const BRIDGE = 'A...K.A. G...E... D.E.A... G....... A...K.L. K.G.E... D..ED.a. g...D...';
export const AWAY: readonly Chord[] = ['F', 'C', 'Dm', 'G', 'F', 'C', 'Dm', 'G'];

export interface Tune {
  /** Beats a minute, at two steps a beat. */
  tempo: number;
  /** The share of a step by which every second one is late. */
  swing?: number;
  /** What the motif stands on in the first half, and in the second. */
  moods: readonly [readonly Chord[], readonly Chord[]];
  /** Who has the tune in each half. */
  leads: readonly [Instrument, Instrument];
  /** Eight bars that only this piece has, over `AWAY`. */
  strain: string;
  /** A bar for each accompanist. Digits count up the chord from its bass, and 4 to 6 are 1 to 3 an octave higher. */
  backing: Partial<Record<Instrument, string>>;
  /** Opens on the motif, with no introduction. */
  direct?: true;
}

export const TUNES: Readonly<Record<TuneName, Tune>> = {
  title: {
    tempo: 80,
    moods: [MAJOR, MAJOR],
    leads: ['bells', 'flute'],
    strain: 'C...A... G...E.D. D...a... g....... C...A... G...K.G. A...E... D.......',
    backing: { bass: '0.......', strings: '1.2.3.2.' },
    direct: true,
  },
  morning: {
    tempo: 100,
    moods: [MAJOR, MAJOR],
    leads: ['mallets', 'bells'],
    strain: 'A.A.G.A. G.E.C... D.D.E.D. g...D... A.A.K.A. G.E.G... A.E.D.a. D.......',
    backing: { bass: '0...0...', mallets: '..2...31', tick: '..x...x.' },
  },
  afternoon: {
    tempo: 88,
    swing: 0.28,
    moods: [MAJOR, MAJOR],
    leads: ['flute', 'mallets'],
    strain: '..CDA... G..EG... ..aCD.E. D....... ..CDA.K. G..EC... D..Ea... g.......',
    backing: { bass: '0....0..', strings: '1.23.2.3' },
  },
  sunset: {
    tempo: 108,
    moods: [MAJOR, MINOR],
    leads: ['keys', 'flute'],
    strain: 'K..A..G. G..E..C. D..E..A. G....... K..A..K. L..K..G. A..E..D. D.......',
    backing: { bass: '0..0..0.', strings: '1..2..3.', brush: '..x...xx' },
  },
  night: {
    tempo: 68,
    swing: 0.2,
    moods: [MINOR, MINOR],
    leads: ['keys', 'bells'],
    strain: 'a..C.... ....E.C. D....... ....g... a..C.... ....G.E. D...a... ........',
    backing: { bass: '0..0....', mallets: '....2..1', tick: '......x.' },
  },
  dawn: {
    tempo: 116,
    moods: [MINOR, MAJOR],
    leads: ['keys', 'bells'],
    strain: 'C...G... E.....G. A...L... G....... A...K... G.....K. L...A... L.......',
    backing: { bass: '0..0..0.', keys: '12421231', brush: '.x.x.x.x' },
  },
  ending: {
    tempo: 72,
    moods: [MAJOR, MAJOR],
    leads: ['flute', 'keys'],
    strain: 'A.G.A.K. G...E... A.E.D.E. D...G... A.K.L.K. K...G... A...E.D. D.......',
    backing: { bass: '0...0...', strings: '1234.32.', bells: '......6.' },
    direct: true,
  },
};
