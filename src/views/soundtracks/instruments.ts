import { Clip, type Recipe, type Synthesis } from '../../audio/synth/clip';
import { constant, modulate, note, swell } from '../../audio/synth/curves';
import { BLOCK, BRASS, CHIME, MARIMBA, type Modes, PLATE, strike, thump } from '../../audio/synth/instruments';

// prettier-ignore
const STRING: Modes = [[1, 1, 1], [2, 0.55, 0.7], [3, 0.3, 0.45], [4, 0.16, 0.3], [5, 0.06, 0.2], [6, 0.03, 0.12]];
// prettier-ignore
const TINE: Modes = [[1, 1, 1], [1.002, 0.3, 1], [2, 0.3, 0.6], [3, 0.07, 0.3], [7, 0.025, 0.06]];
// A steel pan: its octave and twelfth are loud, and a little out of tune.
// prettier-ignore
const PAN: Modes = [[1, 1, 1], [2.005, 0.7, 0.8], [3.01, 0.35, 0.5], [4.17, 0.12, 0.2], [5.43, 0.08, 0.1]];

/** The note, in semitones above middle C, at which each instrument is sampled. Other notes change its playback rate. */
export const ROOT_NOTES = {
  mallets: 11,
  bells: 16,
  strings: 2,
  keys: 11,
  flute: 16,
  horn: 9,
  pans: 14,
  reed: 12,
  goblets: 18,
  pulse: 18,
  pad: 0,
  bass: -15,
  woodblock: 0,
  brush: 0,
  anvil: 0,
  drum: 0,
};
export type Instrument = keyof typeof ROOT_NOTES;

function struck(name: Instrument, modes: Modes, seconds: number): Recipe {
  return () => {
    const clip = new Clip(seconds, 200);
    strike(clip, modes, 0, seconds, note(ROOT_NOTES[name]), 1);
    return clip.finish(0.3);
  };
}

/** A held note that peaks at the share `rise` of its length. A second voice, a little sharp, makes it waver. */
function held(name: Instrument, partials: readonly number[], seconds: number, rise: number): Recipe {
  return () => {
    const clip = new Clip(seconds, 206);
    clip.tone(0, seconds, constant(note(ROOT_NOTES[name])), swell(1, rise), partials);
    clip.tone(0, seconds, constant(note(ROOT_NOTES[name] + 0.08)), swell(0.3, rise), partials);
    return clip.finish(0.24);
  };
}

function flute(): Synthesis {
  const [clip, hz] = [new Clip(1.3, 201), constant(note(ROOT_NOTES.flute))];
  clip.tone(0, 1.3, modulate(hz, 0.003, 6), swell(1, 0.07), [1, 0.18, 0.08]);
  clip.noise(0, 0.3, hz, swell(0.08, 0.15), 8);
  return clip.finish(0.2);
}

/** Two soft reeds that drift against each other. */
function pad(): Synthesis {
  const clip = new Clip(4.5, 202);
  clip.tone(0, 4.5, constant(note(0.015)), swell(1, 0.25), [1, 0.3, 0.12, 0.04]);
  clip.tone(0, 4.5, constant(note(-0.035)), swell(0.4, 0.35), [1, 0.2]);
  return clip.finish(0.1);
}

/** Its overtones keep it audible on small speakers. */
function bass(): Synthesis {
  const clip = new Clip(1.1, 203);
  clip.tone(0, 1.1, constant(note(ROOT_NOTES.bass)), swell(1, 0.012), [1, 0.5, 0.18, 0.05]);
  return clip.finish(0.2);
}

function woodblock(): Synthesis {
  const clip = new Clip(0.08, 204);
  strike(clip, BLOCK, 0, 0.07, note(19), 1);
  return clip.finish(0.1);
}

function brush(): Synthesis {
  const clip = new Clip(0.14, 205);
  clip.noise(0, 0.13, constant(1400), swell(1, 0.2), 1.5);
  return clip.finish(0.06);
}

function anvil(): Synthesis {
  const clip = new Clip(0.3, 207);
  strike(clip, PLATE, 0, 0.28, note(21), 1);
  return clip.finish(0.105);
}

function drum(): Synthesis {
  const clip = new Clip(0.16, 208);
  thump(clip, 0, 0.15, 150, 1);
  return clip.finish(0.2);
}

const RECIPES: Record<Instrument, Recipe> = {
  mallets: struck('mallets', MARIMBA, 1.4),
  bells: struck('bells', CHIME, 2.6),
  strings: struck('strings', STRING, 2.2),
  keys: struck('keys', TINE, 3),
  flute,
  horn: held('horn', BRASS.slice(0, 5), 0.8, 0.08),
  pans: struck('pans', PAN, 1.3),
  reed: held('reed', [1, 0.3, 0.6, 0.2, 0.3, 0.1], 1, 0.1),
  goblets: held('goblets', [1, 0.04, 0.08], 2.8, 0.04),
  pulse: held('pulse', [1, 0, 0.33, 0, 0.18, 0, 0.08], 0.55, 0.02),
  pad,
  bass,
  woodblock,
  brush,
  anvil,
  drum,
};

export const INSTRUMENT_SOUNDS = Object.fromEntries(
  Object.entries(RECIPES).map(([name, recipe]) => [name, { recipe, lazy: true }]),
);
