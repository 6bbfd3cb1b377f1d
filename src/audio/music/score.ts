import { Random } from '../../math/random';
import { type Instrument, RECORDED_AT } from '../sounds/band';
import type { Setting } from '../voice';
import { AWAY, BRIDGE, type Chord, CHORDS, LETTERS, MOTIF, type Tune } from './tunes';

export interface Note extends Setting {
  /** Seconds from the start. */
  at: number;
  instrument: Instrument;
  /** Above middle C. */
  semitones: number;
}

/** Every note of a piece in order, and the seconds after which it starts again. */
export interface Score {
  notes: readonly Note[];
  seconds: number;
}

/** Eight bars. With no melody and `hushed`, they are a rest for the ear. */
interface Section {
  chords: readonly Chord[];
  melody?: string;
  lead?: Instrument;
  hushed?: boolean;
}

const STEPS = 8;
const GAINS = { lead: 0.42, backing: 0.2, bass: 0.42, beat: 0.4, pad: 0.36 };
const PAD_PANS = [-0.5, 0, 0.5];

function sectionsOf({ moods, leads, strain, direct }: Tune): Section[] {
  const sections = [0, 1].flatMap((half): Section[] => {
    const [chords, lead] = [moods[half], leads[half]];
    return [
      { chords, hushed: half === 1 },
      { chords, lead, melody: MOTIF },
      { chords: AWAY, lead, melody: strain },
      half === 0 ? { chords: AWAY, lead: leads[1], melody: BRIDGE, hushed: true } : { chords, lead, melody: MOTIF },
    ];
  });
  return direct ? [...sections.slice(1), sections[0]] : sections;
}

type Strike = (step: number, instrument: Instrument, semitones: number, gain: number, pan: number) => void;

function playBar({ backing }: Tune, { chords, melody, lead, hushed }: Section, bar: number, strike: Strike): void {
  const chord = CHORDS[chords[bar]];
  chord.slice(1).forEach((semitones, i) => strike(0, 'pad', semitones, GAINS.pad, PAD_PANS[i]));
  for (const [step, letter] of Array.from(melody?.split(' ')[bar] ?? '').entries()) {
    if (lead && letter !== '.') strike(step, lead, 12 + LETTERS[letter], GAINS.lead, 0.1);
  }
  for (const [instrument, pattern] of Object.entries(backing) as [Instrument, string][]) {
    for (const [step, mark] of Array.from(pattern).entries()) {
      if (mark === '.' || (hushed && step > 0)) continue;
      const rung = Number(mark);
      if (mark === 'x') strike(step, instrument, 0, GAINS.beat, 0.4);
      else if (rung === 0) strike(step, instrument, chord[0], GAINS.bass, 0);
      else strike(step, instrument, rung > 3 ? chord[rung - 3] + 12 : chord[rung], GAINS.backing, -0.35);
    }
  }
}

export function scoreOf(tune: Tune): Score {
  const [notes, random, stepSeconds] = [[] as Note[], new Random(7), 30 / tune.tempo];
  let start = 0;
  const strike: Strike = (step, instrument, semitones, gain, pan) => {
    const isOff = step % 2 === 1;
    notes.push({
      at: (start + step + (isOff ? (tune.swing ?? 0) : 0)) * stepSeconds,
      instrument,
      semitones,
      // No player strikes two notes alike.
      gain: gain * (isOff ? 0.8 : 1) * random.between(0.85, 1),
      pitch: 2 ** ((semitones - RECORDED_AT[instrument]) / 12),
      pan,
    });
  };
  for (const section of sectionsOf(tune)) {
    for (let bar = 0; bar < section.chords.length; bar++, start += STEPS) playBar(tune, section, bar, strike);
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: start * stepSeconds };
}
