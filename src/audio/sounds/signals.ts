import { glide, note, swell, waver } from '../synth/curves';
import { BLOCK, MARIMBA, MOTOR, strike, tap, thump } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';
import { bubble } from './ambience';

/** A wooden key going down. */
function press(): Recording {
  const track = new Track(0.2, 220);
  strike(track, MARIMBA, 0, 0.2, note(12), 1);
  thump(track, 0, 0.05, 200, 0.6);
  return track.finish(0.22);
}

function notch(): Recording {
  const track = new Track(0.06, 221);
  strike(track, BLOCK, 0, 0.05, note(16), 1);
  return track.finish(0.12);
}

/** A ring going by. */
function gate(): Recording {
  const track = new Track(0.7, 222);
  track.noise(0, 0.65, glide(1900, 300), swell(1, 0.12), 2);
  thump(track, 0.03, 0.3, 131, 0.7);
  return track.finish(0.4);
}

/** A hook catches, and a winch hauls. */
function tow(): Recording {
  const track = new Track(0.8, 223);
  thump(track, 0, 0.12, 170, 1);
  track.tone(0.05, 0.65, waver(glide(130, 390), 0.03, 9), swell(0.5, 0.6), MOTOR);
  for (let i = 0; i < 9; i++) strike(track, BLOCK, 0.08 + 0.065 * i, 0.05, 500 + 30 * i, 0.4);
  return track.finish(0.45);
}

function splash(): Recording {
  const track = new Track(0.6, 224);
  track.tone(0, 0.1, glide(170, 420), swell(0.7, 0.2));
  track.noise(0, 0.5, glide(1700, 700), swell(0.8, 0.06));
  for (let i = 0; i < 6; i++) bubble(track, 0.1 + 0.07 * i, 0.45 - 0.06 * i);
  return track.finish(0.45);
}

/** A lever drops into its slot. */
function gear(): Recording {
  const track = new Track(0.2, 225);
  tap(track, 0, 0.015, 1400, 0.7);
  strike(track, BLOCK, 0.045, 0.12, note(7), 1);
  return track.finish(0.28);
}

export const SIGNALS = { press, notch, gate, tow, splash, gear };
