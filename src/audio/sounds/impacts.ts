import type { Substance } from '../../components/core/substance';
import { glide, swell } from '../synth/curves';
import { BLOCK, PLATE, strike, tap, thump } from '../synth/instruments';
import { type Recording, Track } from '../synth/track';

/** A hollow, papery bop. */
function card(): Recording {
  const track = new Track(0.16, 1);
  thump(track, 0, 0.07, 210, 0.8);
  track.noise(0, 0.085, glide(620, 340), swell(1.3, 0.03), 2);
  tap(track, 0, 0.03, 1500, 0.5);
  tap(track, 0.022, 0.03, 1000, 0.25);
  return track.finish(0.55);
}

/** A toy block's knock. */
function wood(): Recording {
  const track = new Track(0.32, 2);
  strike(track, BLOCK, 0, 0.27, 262, 1);
  thump(track, 0, 0.09, 150, 0.7);
  tap(track, 0, 0.018, 1500, 0.9);
  return track.finish(0.75);
}

function steel(): Recording {
  const track = new Track(1.3, 3);
  strike(track, PLATE, 0, 1.3, 233, 0.6);
  thump(track, 0, 0.16, 110, 1.1);
  tap(track, 0, 0.025, 2000, 0.7);
  return track.finish(0.75);
}

function stone(): Recording {
  const track = new Track(0.2, 4);
  thump(track, 0, 0.11, 130, 1);
  strike(track, BLOCK, 0, 0.05, 560, 0.45);
  track.noise(0, 0.1, glide(1100, 500), swell(0.55, 0.015));
  return track.finish(0.65);
}

function rubber(): Recording {
  const track = new Track(0.22, 5);
  thump(track, 0, 0.17, 190, 1);
  tap(track, 0, 0.03, 380, 0.4);
  return track.finish(0.55);
}

function glass(): Recording {
  const track = new Track(0.35, 6);
  strike(track, PLATE, 0, 0.3, 880, 0.6);
  tap(track, 0, 0.012, 3200, 0.6);
  return track.finish(0.5);
}

export const IMPACTS: Record<Substance, () => Recording> = { card, wood, steel, stone, rubber, glass };
