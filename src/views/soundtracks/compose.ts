import type { Note, Score } from '../../audio/music-player';
import { Random } from '../../math/random';
import { type Instrument, ROOT_NOTES } from './instruments';

// A mark is one step of a bar, and a dot is a step with no new note. Above the bass there are only the five notes
// C D E G A, of which no two clash, with each other or with the game's chimes. A tune in another key is written in these too.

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
export type Chord = keyof typeof CHORDS;

/** The eight bars that the story's pieces share. */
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
  /** Semitones above C major, or A minor. */
  key?: number;
  /** The chords under the theme, in each verse. */
  progressions: readonly (readonly Chord[])[];
  /** The lead instrument in each verse. */
  leads: readonly Instrument[];
  /** Eight bars in place of the motif. */
  theme?: string;
  /** Eight bars that follow the theme. Their length is that of every bar. */
  melody: string;
  /** Eight quiet bars between verses. */
  bridge?: string;
  /** The chords under the melody and the bridge. */
  middle?: readonly Chord[];
  /** The next verse's lead answers each two bars with the two that follow. */
  answers?: true;
  /** An instrument that repeats the lead an octave lower, this many steps later. */
  canon?: readonly [Instrument, steps: number];
  /** A bar for each backing instrument. Digits count up the chord from its bass, and 4 to 6 are 1 to 3 an octave higher. */
  backing: Partial<Record<Instrument, string>>;
  /** Opens on the theme, with no introduction. */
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
  /** The lead, and the instrument that may answer it. */
  voices?: readonly [Instrument, Instrument];
  sparse?: boolean;
}

/** In semitones above middle C. A bass that a key takes lower is played an octave up, for small speakers. */
const LOWEST = -22;
const GAINS = { lead: 0.42, canon: 0.26, backing: 0.2, bass: 0.42, beat: 0.4, pad: 0.36 };
const PAD_PANS = [-0.5, 0, 0.5];

function sectionsOf(tune: Tune): Section[] {
  const { progressions, leads, theme = MOTIF, melody, bridge = BRIDGE, middle = B_CHORDS, skipIntro } = tune;
  const sections = leads.flatMap((lead, verse): Section[] => {
    const [chords, next] = [progressions[verse], leads[(verse + 1) % leads.length]];
    const statement: Section = { chords, voices: [lead, next], melody: theme };
    return [
      { chords, sparse: verse > 0 },
      statement,
      { ...statement, chords: middle, melody },
      verse === leads.length - 1 ? statement : { chords: middle, voices: [next, lead], melody: bridge, sparse: true },
    ];
  });
  return skipIntro ? [...sections.slice(1), sections[0]] : sections;
}

type AddNote = (step: number, instrument: Instrument, semitones: number, gain: number, pan: number) => void;

function playBar(tune: Tune, { chords, melody, voices, sparse }: Section, bar: number, addNote: AddNote): void {
  const { backing, answers, canon } = tune;
  const isAnswer = answers && bar % 4 >= 2;
  const chord = CHORDS[chords[bar]];
  chord.slice(1).forEach((semitones, i) => addNote(0, 'pad', semitones, GAINS.pad, PAD_PANS[i]));
  for (const [step, letter] of Array.from(melody?.split(' ')[bar] ?? '').entries()) {
    if (!voices || letter === '.') continue;
    addNote(step, voices[isAnswer ? 1 : 0], 12 + LETTERS[letter], GAINS.lead, isAnswer ? -0.4 : 0.1);
    if (canon) addNote(step + canon[1], canon[0], LETTERS[letter], GAINS.canon, -0.5);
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

/** Arranges a tune into verses of four sections. */
export function compose(tune: Tune): Score & { notes: readonly InstrumentNote[] } {
  const [notes, random, stepSeconds] = [[] as InstrumentNote[], new Random(7), 30 / tune.tempo];
  const [sections, barSteps] = [sectionsOf(tune), tune.melody.indexOf(' ')];
  const steps = sections.reduce((sum, { chords }) => sum + chords.length * barSteps, 0);
  let start = 0;
  const addNote: AddNote = (step, instrument, written, gain, pan) => {
    const inKey = written + (tune.key ?? 0);
    const semitones = inKey < LOWEST ? inKey + 12 : inKey;
    const isOffbeat = step % 2 === 1;
    notes.push({
      // A canon's last notes fall in the next repeat.
      at: (((start + step) % steps) + (isOffbeat ? (tune.swing ?? 0) : 0)) * stepSeconds,
      sound: instrument,
      semitones,
      // A little variation makes it less mechanical.
      gain: gain * (isOffbeat ? 0.8 : 1) * random.between(0.85, 1),
      pitch: 2 ** ((semitones - ROOT_NOTES[instrument]) / 12),
      pan,
    });
  };
  for (const section of sections) {
    for (let bar = 0; bar < section.chords.length; bar++, start += barSteps) playBar(tune, section, bar, addNote);
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: steps * stepSeconds };
}

/** The `music` of a view, from its tunes. */
export function musicOf(tunes: Readonly<Record<string, Tune>>): Record<string, () => Score> {
  return Object.fromEntries(Object.entries(tunes).map(([name, tune]) => [name, (): Score => compose(tune)]));
}
