import { note } from '../synth/curves';
import { CHIME, MARIMBA, strike } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

/** One plain note, C, so that it stays in key at every step of the scale. */
function collected(): Recording {
  const track = new Track(0.8, 80);
  strike(track, MARIMBA, 0, 0.25, note(12), 0.8);
  strike(track, CHIME, 0, 0.75, note(12), 1);
  strike(track, CHIME, 0.06, 0.5, note(24), 0.3);
  return track.finish(0.36);
}

export const DRONE = { collected };
