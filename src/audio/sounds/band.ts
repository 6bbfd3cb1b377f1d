import { note, steady, swell, waver } from '../synth/curves';
import { BLOCK, CHIME, MARIMBA, type Modes, strike } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

// prettier-ignore
const STRING: Modes = [[1, 1, 1], [2, 0.55, 0.7], [3, 0.3, 0.45], [4, 0.16, 0.3], [5, 0.06, 0.2], [6, 0.03, 0.12]];
// prettier-ignore
const TINE: Modes = [[1, 1, 1], [1.002, 0.3, 1], [2, 0.3, 0.6], [3, 0.07, 0.3], [7, 0.025, 0.06]];

/** The note, in semitones above middle C, at which each instrument is recorded. The rest are that, played faster or slower. */
export const RECORDED_AT = {
  mallets: 11,
  bells: 16,
  strings: 2,
  keys: 11,
  flute: 16,
  pad: 0,
  bass: -15,
  tick: 0,
  brush: 0,
};
export type Instrument = keyof typeof RECORDED_AT;

function struck(name: Instrument, modes: Modes, seconds: number): () => Recording {
  return () => {
    const track = new Track(seconds, 200);
    strike(track, modes, 0, seconds, note(RECORDED_AT[name]), 1);
    return track.finish(0.3);
  };
}

function flute(): Recording {
  const [track, hz] = [new Track(1.3, 201), steady(note(RECORDED_AT.flute))];
  track.tone(0, 1.3, waver(hz, 0.003, 6), swell(1, 0.07), [1, 0.18, 0.08]);
  track.noise(0, 0.3, hz, swell(0.08, 0.15), 8);
  return track.finish(0.2);
}

/** Two soft reeds that drift against each other. */
function pad(): Recording {
  const track = new Track(4.5, 202);
  track.tone(0, 4.5, steady(note(0.015)), swell(1, 0.25), [1, 0.3, 0.12, 0.04]);
  track.tone(0, 4.5, steady(note(-0.035)), swell(0.4, 0.35), [1, 0.2]);
  return track.finish(0.1);
}

/** Its overtones carry it on small speakers. */
function bass(): Recording {
  const track = new Track(1.1, 203);
  track.tone(0, 1.1, steady(note(RECORDED_AT.bass)), swell(1, 0.012), [1, 0.5, 0.18, 0.05]);
  return track.finish(0.2);
}

function tick(): Recording {
  const track = new Track(0.08, 204);
  strike(track, BLOCK, 0, 0.07, note(19), 1);
  return track.finish(0.1);
}

function brush(): Recording {
  const track = new Track(0.14, 205);
  track.noise(0, 0.13, steady(1400), swell(1, 0.2), 1.5);
  return track.finish(0.06);
}

export const BAND: Record<Instrument, () => Recording> = {
  mallets: struck('mallets', MARIMBA, 1.4),
  bells: struck('bells', CHIME, 2.6),
  strings: struck('strings', STRING, 2.2),
  keys: struck('keys', TINE, 3),
  flute,
  pad,
  bass,
  tick,
  brush,
};
