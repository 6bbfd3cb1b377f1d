import type { Note, Score } from '../../audio/music-player';
import { Random } from '../../math/random';
import { type Instrument, ROOT_NOTES } from './instruments';

// A bar is eight steps, and a dot is a step with no new note. Above the bass there are only the five notes C D E G A, of
// which no two clash, with each other or with the game's chimes.

/** Semitones above the lead's C. */
const LETTERS: Readonly<Record<string, number>> = { g: -5, a: -3, C: 0, D: 2, E: 4, G: 7, A: 9, K: 12, L: 14 };

/** Semitones above middle C: the bass, then the three notes over it. */
const CHORDS = {
  C: [-12, -5, 0, 4],
  Am: [-15, -3, 0, 4],
  F: [-19, -3, 0, 7],
  G: [-17, -5, 2, 7],
  Dm: [-22, -3, 2, 9],
} as const;
type Chord = keyof typeof CHORDS;

/** The eight bars that every piece has. */
export const MOTIF = 'C.EGA.G. E.....DE C..aC... G.D..... C.EGA.G. K...A.GA G..ED... C.......';
export const MAJOR: readonly Chord[] = ['C', 'Am', 'F', 'G', 'C', 'Am', 'G', 'C'];
export const MINOR: readonly Chord[] = ['Am', 'C', 'F', 'G', 'Am', 'F', 'Dm', 'Am'];
const BRIDGE = 'A...K.A. G...E... D.E.A... G....... A...K.L. K.G.E... D..ED.a. g...D...';
const B_CHORDS: readonly Chord[] = ['F', 'C', 'Dm', 'G', 'F', 'C', 'Dm', 'G'];

export interface Tune {
  /** Beats a minute, at two steps a beat. */
  tempo: number;
  /** The share of a step by which every second one is late. */
  swing?: number;
  /** The chords under the motif in the first half, and in the second. */
  progressions: readonly [readonly Chord[], readonly Chord[]];
  /** The lead instrument in each half. */
  leads: readonly [Instrument, Instrument];
  /** Eight bars that only this piece has, over `B_CHORDS`. */
  melody: string;
  /** A bar for each backing instrument. Digits count up the chord from its bass, and 4 to 6 are 1 to 3 an octave higher. */
  backing: Partial<Record<Instrument, string>>;
  /** Opens on the motif, with no introduction. */
  skipIntro?: true;
}

interface InstrumentNote extends Note {
  /** Above middle C. */
  semitones: number;
}

/** Eight bars. In a `sparse` section the backing plays only on the first step of each bar. */
interface Section {
  chords: readonly Chord[];
  melody?: string;
  lead?: Instrument;
  sparse?: boolean;
}

const STEPS = 8;
const GAINS = { lead: 0.42, backing: 0.2, bass: 0.42, beat: 0.4, pad: 0.36 };
const PAD_PANS = [-0.5, 0, 0.5];

function sectionsOf({ progressions, leads, melody, skipIntro }: Tune): Section[] {
  const sections = [0, 1].flatMap((half): Section[] => {
    const [chords, lead] = [progressions[half], leads[half]];
    return [
      { chords, sparse: half === 1 },
      { chords, lead, melody: MOTIF },
      { chords: B_CHORDS, lead, melody },
      half === 0 ? { chords: B_CHORDS, lead: leads[1], melody: BRIDGE, sparse: true } : { chords, lead, melody: MOTIF },
    ];
  });
  return skipIntro ? [...sections.slice(1), sections[0]] : sections;
}

type AddNote = (step: number, instrument: Instrument, semitones: number, gain: number, pan: number) => void;

function playBar({ backing }: Tune, { chords, melody, lead, sparse }: Section, bar: number, addNote: AddNote): void {
  const chord = CHORDS[chords[bar]];
  chord.slice(1).forEach((semitones, i) => addNote(0, 'pad', semitones, GAINS.pad, PAD_PANS[i]));
  for (const [step, letter] of Array.from(melody?.split(' ')[bar] ?? '').entries()) {
    if (lead && letter !== '.') addNote(step, lead, 12 + LETTERS[letter], GAINS.lead, 0.1);
  }
  for (const [instrument, pattern] of Object.entries(backing) as [Instrument, string][]) {
    for (const [step, mark] of Array.from(pattern).entries()) {
      if (mark === '.' || (sparse && step > 0)) continue;
      const degree = Number(mark);
      if (mark === 'x') addNote(step, instrument, 0, GAINS.beat, 0.4);
      else if (degree === 0) addNote(step, instrument, chord[0], GAINS.bass, 0);
      else addNote(step, instrument, degree > 3 ? chord[degree - 3] + 12 : chord[degree], GAINS.backing, -0.35);
    }
  }
}

/** Arranges a tune into its eight sections. */
export function compose(tune: Tune): Score & { notes: readonly InstrumentNote[] } {
  const [notes, random, stepSeconds] = [[] as InstrumentNote[], new Random(7), 30 / tune.tempo];
  let start = 0;
  const addNote: AddNote = (step, instrument, semitones, gain, pan) => {
    const isOffbeat = step % 2 === 1;
    notes.push({
      at: (start + step + (isOffbeat ? (tune.swing ?? 0) : 0)) * stepSeconds,
      sound: instrument,
      semitones,
      // A little variation makes it less mechanical.
      gain: gain * (isOffbeat ? 0.8 : 1) * random.between(0.85, 1),
      pitch: 2 ** ((semitones - ROOT_NOTES[instrument]) / 12),
      pan,
    });
  };
  for (const section of sectionsOf(tune)) {
    for (let bar = 0; bar < section.chords.length; bar++, start += STEPS) playBar(tune, section, bar, addNote);
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: start * stepSeconds };
}

/** The `music` of a view, from its tunes. */
export function musicOf(tunes: Readonly<Record<string, Tune>>): Record<string, () => Score> {
  return Object.fromEntries(Object.entries(tunes).map(([name, tune]) => [name, (): Score => compose(tune)]));
}
