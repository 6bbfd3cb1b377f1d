import { Clip, type Recipe, type Synthesis } from '../../audio/synth/clip';
import { constant, modulate, note, swell } from '../../audio/synth/curves';
import { BLOCK, CHIME, MARIMBA, type Modes, strike } from '../../audio/synth/instruments';

// prettier-ignore
const STRING: Modes = [[1, 1, 1], [2, 0.55, 0.7], [3, 0.3, 0.45], [4, 0.16, 0.3], [5, 0.06, 0.2], [6, 0.03, 0.12]];
// prettier-ignore
const TINE: Modes = [[1, 1, 1], [1.002, 0.3, 1], [2, 0.3, 0.6], [3, 0.07, 0.3], [7, 0.025, 0.06]];

/** The note, in semitones above middle C, at which each instrument is sampled. Other notes change its playback rate. */
export const ROOT_NOTES = {
  mallets: 11,
  bells: 16,
  strings: 2,
  keys: 11,
  flute: 16,
  pad: 0,
  bass: -15,
  woodblock: 0,
  brush: 0,
};
export type Instrument = keyof typeof ROOT_NOTES;

function struck(name: Instrument, modes: Modes, seconds: number): Recipe {
  return () => {
    const clip = new Clip(seconds, 200);
    strike(clip, modes, 0, seconds, note(ROOT_NOTES[name]), 1);
    return clip.finish(0.3);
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

const RECIPES: Record<Instrument, Recipe> = {
  mallets: struck('mallets', MARIMBA, 1.4),
  bells: struck('bells', CHIME, 2.6),
  strings: struck('strings', STRING, 2.2),
  keys: struck('keys', TINE, 3),
  flute,
  pad,
  bass,
  woodblock,
  brush,
};

export const INSTRUMENT_SOUNDS = Object.fromEntries(
  Object.entries(RECIPES).map(([name, recipe]) => [name, { recipe, lazy: true }]),
);
