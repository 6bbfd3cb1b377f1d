import { glide, note, steady, swell, waver } from '../synth/curves';
import { MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { LoopTrack } from '../synth/loop-track';
import { type Recording, Track } from '../synth/track';

/** Two motors a little out of tune with each other, under a turbine. */
function engine(): Recording {
  const track = new LoopTrack(2, 90);
  track.hum(note(-19), steady(0.4), MOTOR);
  track.hum(note(-19) + 1.5, steady(0.18), MOTOR);
  track.hum(note(12), waver(steady(0.04), 0.3, 3));
  track.rush(420, steady(0.3));
  return track.finish(0.22);
}

function afterburner(): Recording {
  const track = new LoopTrack(3, 91);
  track.rush(120, waver(steady(1), 0.2, 51));
  track.rush(520, waver(steady(0.5), 0.25, 37));
  return track.finish(0.42);
}

function wind(): Recording {
  const track = new LoopTrack(4, 92);
  track.rush(600, waver(steady(1), 0.2, 3), 0.8);
  track.rush(1200, waver(steady(0.3), 0.4, 2), 3);
  return track.finish(0.18);
}

/** A tin hull dragged along a wall. */
function grind(): Recording {
  const track = new LoopTrack(2, 93);
  track.rush(300, waver(steady(0.6), 0.4, 38));
  track.rush(1300, waver(steady(0.6), 0.4, 23), 6);
  track.scatter(36, (at) => strike(track, PLATE, at, 0.08, track.random.between(300, 520), 0.25));
  return track.finish(0.45);
}

/** A boom, a buckling panel, and bits landing afterwards. */
function crash(): Recording {
  const track = new Track(1, 94);
  thump(track, 0, 0.4, 105, 1.6);
  track.noise(0, 0.45, glide(1300, 260), swell(1, 0.01));
  strike(track, PLATE, 0.01, 0.8, 147, 0.5);
  for (const at of [0.16, 0.27, 0.41, 0.52])
    strike(track, PLATE, at, 0.18, track.random.between(380, 700), 0.2 - at / 4);
  return track.finish(0.8);
}

/** A click, and gyroscopes winding up or down. */
function gyros(from: number, to: number): () => Recording {
  return () => {
    const track = new Track(0.35, 95);
    tap(track, 0, 0.02, 1500, 1);
    track.tone(0.02, 0.3, glide(note(from), note(to)), swell(0.5, 0.3), [1, 0.3]);
    return track.finish(0.3);
  };
}

export const SHIP_LOOPS = { engine, afterburner, wind, grind };
export const SHIP = { crash, 'assist-on': gyros(0, 12), 'assist-off': gyros(7, -10) };
