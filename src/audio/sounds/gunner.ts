import { glide, held, note, steady, swell } from '../synth/curves';
import { BLOCK, CHIME, MARIMBA, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

/** Two servos let go. */
function jump(): Recording {
  const track = new Track(0.26, 60);
  thump(track, 0, 0.07, 150, 0.8);
  track.tone(0.01, 0.2, glide(150, 340), swell(0.5, 0.25), MOTOR);
  track.noise(0, 0.18, glide(700, 1500), swell(0.25, 0.1), 1.5);
  return track.finish(0.26);
}

/** A rubber sole under a lot of tin. Heard twice a second, so barely there. */
function footstep(): Recording {
  const track = new Track(0.17, 61);
  thump(track, 0, 0.1, 125, 1);
  tap(track, 0, 0.02, 700, 0.35);
  strike(track, PLATE, 0.025, 0.1, 410, 0.09);
  track.tone(0.04, 0.11, glide(260, 330), swell(0.05, 0.4), MOTOR);
  return track.finish(0.15);
}

/** The piston slams, the air escapes and the next rivet drops in. */
function shot(): Recording {
  const track = new Track(0.36, 62);
  tap(track, 0, 0.025, 2200, 1.3);
  thump(track, 0, 0.13, 200, 1.5);
  strike(track, PLATE, 0, 0.09, 620, 0.35);
  track.noise(0.015, 0.26, glide(3000, 1200), swell(0.55, 0.06));
  strike(track, BLOCK, 0.2, 0.04, 900, 0.22);
  return track.finish(0.62);
}

/** The trigger, and a puff with nothing in it. */
function empty(): Recording {
  const track = new Track(0.18, 63);
  strike(track, BLOCK, 0, 0.035, 820, 1);
  track.noise(0.02, 0.13, glide(1200, 600), swell(0.16, 0.2), 1.5);
  strike(track, BLOCK, 0.08, 0.04, 560, 0.6);
  return track.finish(0.3);
}

/** Rivets rattle down a tube, and the lid snaps shut. */
function refilled(): Recording {
  const track = new Track(0.75, 64);
  for (let i = 0; i < 7; i++) strike(track, PLATE, 0.04 * i, 0.07, 520 + 45 * i, 0.3);
  thump(track, 0.31, 0.08, 190, 0.8);
  strike(track, MARIMBA, 0.32, 0.25, note(12), 0.7);
  strike(track, MARIMBA, 0.4, 0.33, note(19), 0.8);
  return track.finish(0.4);
}

/** The tick of the rivet itself, whatever it meets. */
function rivet(): Recording {
  const track = new Track(0.1, 65);
  tap(track, 0, 0.02, 1900, 1);
  strike(track, BLOCK, 0, 0.07, 1050, 0.7);
  return track.finish(0.35);
}

/** A crack, then shards that land more and more thinly. */
function glass(): Recording {
  const track = new Track(1.2, 66);
  thump(track, 0, 0.12, 240, 1.3);
  track.noise(0, 0.35, glide(2400, 1300), swell(1, 0.01));
  for (let i = 0; i < 30; i++) {
    const late = (i / 30) ** 1.6;
    const at = 0.9 * late + track.random.between(0, 0.03);
    strike(track, CHIME, at, 0.16, track.random.between(1300, 3100), 0.5 * (1.1 - late));
  }
  return track.finish(0.65);
}

/** A pipe gives way. The `steam` loop carries on from here. */
function leak(): Recording {
  const track = new Track(0.8, 67);
  strike(track, PLATE, 0, 0.3, 440, 0.5);
  track.noise(0.01, 0.78, glide(1300, 2400), swell(0.9, 0.08), 1.3);
  return track.finish(0.45);
}

/** A shop bell. */
function latched(): Recording {
  const track = new Track(1.4, 68);
  tap(track, 0, 0.012, 2000, 0.5);
  strike(track, CHIME, 0, 1.4, note(24), 1);
  strike(track, CHIME, 0, 0.7, note(31), 0.35);
  return track.finish(0.42);
}

/** A camera's "oh?". */
function spotted(): Recording {
  const track = new Track(0.28, 69);
  track.tone(0, 0.07, steady(note(19)), held(0.8), [1, 0, 0.2]);
  track.tone(0.09, 0.16, glide(note(23), note(30)), held(1), [1, 0, 0.12]);
  return track.finish(0.28);
}

/** A tin hood rings, and the camera says "ow" and whirrs back into place. */
function jolted(): Recording {
  const track = new Track(0.55, 71);
  strike(track, PLATE, 0, 0.25, 760, 0.9);
  track.tone(0.04, 0.2, glide(note(30), note(14)), held(0.7), [1, 0, 0.2]);
  track.tone(0.26, 0.26, glide(190, 380), swell(0.35, 0.5), MOTOR);
  return track.finish(0.4);
}

/** A tape winding down, or back up. */
function wind(seconds: number, from: number, to: number, crest: number): Recording {
  const track = new Track(seconds, 70);
  track.tone(0, seconds, glide(from, to), swell(0.7, crest), [1, 0.5, 0.2]);
  track.noise(0, seconds, glide(4 * from, 4 * to), swell(0.5, crest), 2);
  return track.finish(0.34);
}

export const GUNNER = {
  jump,
  footstep,
  shot,
  empty,
  refilled,
  rivet,
  glass,
  leak,
  latched,
  spotted,
  jolted,
  'slow-on': (): Recording => wind(0.8, 380, 60, 0.1),
  'slow-off': (): Recording => wind(0.36, 90, 420, 0.55),
};
