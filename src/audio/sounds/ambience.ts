import { glide, held, note, steady, swell, waver } from '../synth/curves';
import { BLOCK, BRASS, CHIME, MOTOR, PLATE, strike } from '../synth/instruments';
import { LoopTrack } from '../synth/loop-track';
import { type Recording, Track } from '../synth/track';

// A bed is featureless, so that its repeat goes unnoticed. What catches the ear is a call, played at random.

/** Line shafts turning in another hall. */
function factory(): Recording {
  const track = new LoopTrack(5, 210);
  track.rush(130, waver(steady(0.7), 0.35, 8));
  track.hum(note(-17), waver(steady(0.1), 0.5, 2), MOTOR);
  return track.finish(0.07);
}

/** A breeze in leaves. */
function garden(): Recording {
  const track = new LoopTrack(7, 211);
  track.rush(1300, waver(waver(steady(0.5), 0.4, 1), 0.15, 11), 0.9);
  track.rush(330, waver(steady(0.5), 0.3, 2));
  return track.finish(0.07);
}

/** Open wind, and grasshoppers in the stubble. */
function field(): Recording {
  const track = new LoopTrack(7, 212);
  track.rush(300, waver(steady(1), 0.4, 1), 0.8);
  track.rush(3200, waver(waver(steady(0.1), 0.9, 160), 0.8, 3), 9);
  return track.finish(0.08);
}

/** Transformers, and a draught under a door. */
function watch(): Recording {
  const track = new LoopTrack(6, 213);
  track.hum(note(-27), waver(steady(0.5), 0.2, 2), [1, 0.7, 0.2, 0.15]);
  track.rush(440, waver(steady(0.35), 0.6, 1), 9);
  return track.finish(0.05);
}

/** Traffic, a long way down. */
function city(): Recording {
  const track = new LoopTrack(7, 214);
  track.rush(150, waver(steady(1), 0.2, 2), 0.8);
  track.rush(750, waver(steady(0.3), 0.6, 3), 1.5);
  return track.finish(0.1);
}

/** Small waves, and the bubbles that they leave. */
function water(): Recording {
  const track = new LoopTrack(5, 215);
  track.rush(520, waver(waver(steady(0.3), 0.5, 3), 0.3, 7), 1.4);
  track.scatter(30, (at) => bubble(track, at, track.random.between(0.15, 0.6)));
  return track.finish(0.14);
}

export function bubble(track: Track, at: number, level: number): void {
  const hz = track.random.between(420, 1100);
  track.tone(at, 0.06, glide(hz, 1.6 * hz), swell(level, 0.15));
}

function call(seconds: number, peak: number, add: (track: Track) => void): () => Recording {
  return () => {
    const track = new Track(seconds, 216);
    add(track);
    return track.finish(peak);
  };
}

function hoot(track: Track, at: number, seconds: number, semitones: number): void {
  track.tone(at, seconds, glide(note(semitones + 0.3), note(semitones - 0.3)), swell(1, 0.35), [1, 0.12]);
}

export const BEDS = { factory, garden, field, watch, city, water };

export const CALLS = {
  hammering: call(1.6, 0.12, (track) => [0, 0.4, 0.8].forEach((at) => strike(track, PLATE, at, 0.7, 196, 1))),
  saw: call(2.2, 0.07, (track) => track.tone(0, 2.2, waver(glide(520, 390), 0.01, 30), swell(1, 0.3), MOTOR)),
  dove: call(1.5, 0.09, (track) => [0, 0.35, 0.95].forEach((at, i) => hoot(track, at, i === 1 ? 0.55 : 0.3, 9))),
  bee: call(2.4, 0.06, (track) => track.tone(0, 2.4, waver(glide(230, 190), 0.04, 5), swell(1, 0.5), MOTOR)),
  cuckoo: call(0.9, 0.09, (track) => [19, 16].forEach((pitch, i) => hoot(track, 0.36 * i, 0.3 + 0.2 * i, pitch))),
  cowbell: call(1.1, 0.1, (track) => [0, 0.22, 0.6].forEach((at) => strike(track, BLOCK, at, 0.45, note(14), 1))),
  owl: call(1.8, 0.09, (track) => [0, 0.75, 0.95].forEach((at, i) => hoot(track, at, i === 1 ? 0.15 : 0.6, 7))),
  drip: call(0.7, 0.1, (track) => [0, 0.5].forEach((at) => bubble(track, at, 1 - at))),
  horn: call(1.6, 0.09, (track) =>
    [-12, -5].forEach((pitch) => track.tone(0, 1.5, steady(note(pitch)), held(1), BRASS)),
  ),
  belfry: call(3, 0.12, (track) => [4, 0].forEach((pitch, i) => strike(track, CHIME, 0.8 * i, 2.2, note(pitch), 1))),
};
