import { glide, held, note, swell, waver } from '../synth/curves';
import { BLOCK, CHIME, MARIMBA, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

/** A springy "hup" on a puff of air. */
function boost(): Recording {
  const track = new Track(0.34, 10);
  track.tone(0, 0.2, glide(190, 560), swell(1, 0.2), [1, 0.3, 0.08]);
  track.noise(0, 0.32, glide(500, 1500), swell(0.5, 0.12), 1.4);
  strike(track, BLOCK, 0, 0.07, 330, 0.3);
  return track.finish(0.45);
}

/** Heard after every hop, so barely there. */
function boostReady(): Recording {
  const track = new Track(0.16, 11);
  strike(track, MARIMBA, 0, 0.15, note(19), 1);
  return track.finish(0.1);
}

/** The press comes down, lets off steam and leaves something shiny. */
function magnetFitted(): Recording {
  const track = new Track(1.9, 12);
  tap(track, 0, 0.05, 900, 0.8);
  strike(track, PLATE, 0, 0.15, 310, 0.25);
  thump(track, 0.06, 0.45, 105, 1.6);
  strike(track, PLATE, 0.06, 1.1, note(-12), 0.6);
  tap(track, 0.06, 0.12, 600, 1.2);
  track.noise(0.22, 0.6, glide(2400, 1200), swell(0.22, 0.15));
  [12, 16, 19, 24, 28, 31].forEach((pitch, i) => strike(track, CHIME, 0.45 + 0.07 * i, 1.1, note(pitch), 0.42));
  return track.finish(0.85);
}

function magnetOn(): Recording {
  const track = new Track(0.35, 13);
  strike(track, PLATE, 0, 0.22, 392, 0.45);
  thump(track, 0, 0.08, 170, 0.9);
  track.tone(0, 0.3, glide(110, 220), swell(0.5, 0.3), MOTOR);
  return track.finish(0.5);
}

function magnetOff(): Recording {
  const track = new Track(0.28, 14);
  strike(track, PLATE, 0, 0.08, 523, 0.25);
  track.tone(0, 0.26, glide(220, 85), swell(0.6, 0.08), MOTOR);
  return track.finish(0.3);
}

/** A latch, then a cork leaving a tube. */
function dispensed(): Recording {
  const track = new Track(0.5, 15);
  strike(track, PLATE, 0, 0.12, 290, 0.3);
  track.tone(0.07, 0.15, glide(150, 380), swell(1.2, 0.15), [1, 0.25]);
  track.noise(0.07, 0.4, glide(1300, 500), swell(0.35, 0.08), 1.5);
  return track.finish(0.55);
}

function burned(): Recording {
  const track = new Track(1.1, 16);
  track.noise(0, 0.9, glide(260, 110), swell(1.2, 0.14));
  track.noise(0, 1, glide(1100, 400), swell(0.5, 0.18));
  for (let i = 0; i < 9; i++) {
    tap(track, 0.15 + 0.09 * i + track.random.between(0, 0.06), 0.012, track.random.between(1100, 2400), 0.9 - i / 13);
  }
  return track.finish(0.6);
}

/** A shutter unlatches and rolls. */
function door(): Recording {
  const track = new Track(1.2, 17);
  strike(track, PLATE, 0, 0.35, 175, 0.5);
  thump(track, 0, 0.14, 120, 0.9);
  track.tone(0.08, 0.95, glide(88, 132), held(0.22), MOTOR);
  track.noise(0.08, 0.95, glide(380, 560), waver(held(0.3), 0.7, 14), 2);
  thump(track, 0.95, 0.16, 130, 0.6);
  return track.finish(0.55);
}

function click(first: number, second: number): Recording {
  const track = new Track(0.1, 18);
  strike(track, BLOCK, 0, 0.025, first, 0.6);
  strike(track, BLOCK, 0.04, 0.045, second, 1);
  return track.finish(0.28);
}

/** A soft far-off pop and a shower of sparks. */
function firework(): Recording {
  const track = new Track(1.4, 19);
  thump(track, 0, 0.3, 140, 1);
  track.noise(0, 0.55, glide(900, 200), swell(1, 0.006));
  for (let i = 0; i < 34; i++) {
    const late = track.random.next();
    tap(track, 0.22 + 1.05 * late, 0.014, track.random.between(1500, 3200), 0.55 * (1.1 - late));
  }
  return track.finish(0.6);
}

export const EFFECTS = {
  boost,
  'boost-ready': boostReady,
  'magnet-fitted': magnetFitted,
  'magnet-on': magnetOn,
  'magnet-off': magnetOff,
  dispensed,
  burned,
  door,
  'switch-on': (): Recording => click(620, 880),
  'switch-off': (): Recording => click(760, 520),
  firework,
};
