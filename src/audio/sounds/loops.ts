import { glide, held, note, steady, swell, waver } from '../synth/curves';
import { BLOCK, MOTOR, PLATE, strike, tap, thump } from '../synth/instruments';
import { LoopTrack } from '../synth/loop-track';
import type { Recording } from '../synth/track';
import { BEDS } from './ambience';
import { SHIP_LOOPS } from './ship';

/** A motor, and slats pattering over a roller. */
function belt(): Recording {
  const track = new LoopTrack(2, 40);
  track.hum(note(-24), waver(steady(0.16), 0.2, 2), MOTOR);
  track.rush(300, waver(steady(0.22), 0.3, 6));
  for (let slat = 0; slat < 12; slat++) {
    strike(track, BLOCK, slat / 6, 0.08, track.random.between(200, 215) * (slat % 2 ? 1.25 : 1), slat % 2 ? 0.2 : 0.32);
  }
  return track.finish(0.24);
}

function furnace(): Recording {
  const track = new LoopTrack(5, 41);
  track.rush(110, waver(steady(1), 0.25, 3));
  track.rush(380, waver(waver(steady(0.5), 0.3, 2), 0.2, 23));
  track.scatter(30, (at) => tap(track, at, 0.012, track.random.between(900, 2400), track.random.between(0.3, 1.7)));
  return track.finish(0.42);
}

/** Chuff, tick, clank, tick. */
function machine(): Recording {
  const track = new LoopTrack(2.4, 42);
  track.hum(note(-17), waver(steady(0.1), 0.3, 4), MOTOR);
  for (const bar of [0, 1.2]) {
    thump(track, bar + 0.05, 0.22, 125, 1);
    track.noise(bar + 0.08, 0.4, glide(1500, 700), swell(0.28, 0.15), 1.3);
    strike(track, PLATE, bar + 0.65, 0.35, note(bar ? -5 : -8), 0.22);
    for (const beat of [0.35, 0.95, 1.1]) strike(track, BLOCK, bar + beat, 0.05, note(12), 0.16);
  }
  return track.finish(0.4);
}

function lift(): Recording {
  const track = new LoopTrack(2, 43);
  track.hum(note(-12), waver(steady(0.4), 0.15, 12), MOTOR);
  track.hum(note(7) + 1.5, waver(steady(0.1), 0.4, 2));
  track.rush(650, steady(0.14), 2);
  for (let link = 0; link < 16; link++) tap(track, link / 8, 0.02, 1100, 0.3);
  return track.finish(0.2);
}

/** Ventilation, mains hum, and someone else's work a long way off. */
function room(): Recording {
  const track = new LoopTrack(7, 44);
  track.rush(170, waver(steady(0.6), 0.2, 1), 0.8);
  track.rush(560, waver(steady(0.14), 0.35, 2));
  track.hum(note(-24), waver(steady(0.16), 0.3, 3), [1, 0.8, 0.3]);
  track.scatter(3, (at) => strike(track, PLATE, at, 1.2, track.random.between(150, 260), 0.12));
  return track.finish(0.1);
}

/** Three kinds of bird over a breeze. */
function birds(): Recording {
  const track = new LoopTrack(9, 45);
  track.rush(480, waver(steady(0.08), 0.5, 2), 0.8);
  const chirp = (at: number, seconds: number, from: number, to: number, level: number): void =>
    track.tone(at, seconds, waver(glide(from, to), 0.03, 1.5), swell(level, 0.4));
  for (const at of [0.4, 3.7, 6.1]) {
    const hz = track.random.between(2000, 2400);
    for (let i = 0; i < 3; i++) chirp(at + 0.15 * i, 0.1, hz, hz * 1.4, 0.7 + 0.15 * i);
  }
  for (const at of [1.8, 7.3]) {
    chirp(at, 0.28, 2100, 2000, 0.7);
    chirp(at + 0.32, 0.36, 1720, 1640, 0.6);
  }
  for (let i = 0; i < 9; i++) chirp(4.8 + 0.065 * i, 0.055, 3300 - 50 * i, 2600 - 50 * i, 0.35);
  return track.finish(0.16);
}

function magnet(): Recording {
  const track = new LoopTrack(2, 46);
  track.hum(note(-12), waver(steady(1), 0.18, 12), [1, 0.5, 0.3, 0.1]);
  track.hum(note(-12) + 1, steady(0.3), [1, 0.6]);
  track.hum(note(7), waver(steady(0.1), 0.8, 6));
  return track.finish(0.17);
}

/** Sanded wood on a smooth floor. It plays most of the time, so it is the softest. */
function slide(): Recording {
  const track = new LoopTrack(3, 47);
  track.rush(260, waver(steady(0.8), 0.2, 19), 2.5);
  track.rush(720, waver(steady(0.5), 0.2, 7), 1.2);
  return track.finish(0.18);
}

function scrapeCard(): Recording {
  const track = new LoopTrack(2, 48);
  track.rush(1300, waver(steady(0.7), 0.3, 37));
  track.rush(480, waver(steady(0.5), 0.25, 9), 2);
  return track.finish(0.24);
}

/** Stick and slip: many small knocks run together into a judder. */
function scrapeWood(): Recording {
  const track = new LoopTrack(2, 49);
  track.rush(520, waver(steady(0.4), 0.3, 5), 1.5);
  track.scatter(64, (at) =>
    strike(track, BLOCK, at, 0.08, track.random.between(160, 180), track.random.between(0.2, 0.55)),
  );
  return track.finish(0.34);
}

function scrapeSteel(): Recording {
  const track = new LoopTrack(2.5, 50);
  track.rush(120, waver(steady(0.8), 0.4, 31), 1.5);
  PLATE.slice(2, 7).forEach(([ratio, level], i) => track.rush(147 * ratio, waver(steady(level), 0.5, 2 + i), 35));
  track.rush(1100, waver(steady(0.16), 0.5, 43));
  return track.finish(0.38);
}

function steam(): Recording {
  const track = new LoopTrack(3, 51);
  track.rush(1800, waver(steady(0.7), 0.12, 17), 1.8);
  track.rush(700, waver(steady(0.5), 0.2, 5));
  return track.finish(0.22);
}

/** A low wind, and two crickets out of step. */
function night(): Recording {
  const track = new LoopTrack(8, 52);
  track.rush(210, waver(steady(0.5), 0.35, 1), 0.8);
  track.rush(520, waver(steady(0.12), 0.6, 2), 3);
  const cricket = (hz: number, level: number, count: number): void =>
    track.scatter(count, (at) => {
      for (let i = 0; i < 3; i++) track.tone(at + 0.05 * i, 0.04, steady(hz), swell(level, 0.3));
    });
  cricket(3300, 0.35, 9);
  cricket(2850, 0.2, 6);
  return track.finish(0.09);
}

function monitors(): Recording {
  const track = new LoopTrack(4, 53);
  track.hum(note(-12), waver(steady(0.5), 0.1, 3), [1, 0.45, 0.3, 0.1, 0.12]);
  track.rush(2400, waver(steady(0.12), 0.4, 5));
  track.scatter(9, (at) => tap(track, at, 0.02, 2200, track.random.between(0.15, 0.5)));
  return track.finish(0.09);
}

/** Two notes over a drone. Played faster, it is both higher and more hurried. */
function alarm(): Recording {
  const track = new LoopTrack(1, 54);
  track.hum(note(0), steady(0.2), [1, 0.3]);
  for (let i = 0; i < 4; i++) track.tone(0.04 + i / 4, 0.16, steady(note(i % 2 ? 12 : 15)), held(1), [1, 0.2, 0.25]);
  return track.finish(0.22);
}

/** Rotors a little out of step, and the air they move. */
function rotor(): Recording {
  const track = new LoopTrack(2, 55);
  for (const detune of [0, 1.5, -2.5]) track.hum(note(-12) + detune, steady(detune ? 0.2 : 0.4), [1, 0.5, 0.25, 0.1]);
  track.rush(620, waver(steady(0.4), 0.35, 52));
  return track.finish(0.13);
}

/** A small motor, and a brush going round. */
function whirr(): Recording {
  const track = new LoopTrack(2, 56);
  track.hum(note(7), waver(steady(0.3), 0.25, 14), [1, 0.4, 0.15]);
  track.rush(1900, waver(steady(0.4), 0.7, 10), 2);
  return track.finish(0.09);
}

export const LOOPS = {
  room,
  belt,
  slide,
  furnace,
  machine,
  lift,
  magnet,
  'scrape-card': scrapeCard,
  'scrape-wood': scrapeWood,
  'scrape-steel': scrapeSteel,
  birds,
  steam,
  night,
  monitors,
  alarm,
  rotor,
  whirr,
  ...SHIP_LOOPS,
  ...BEDS,
};

export type LoopSound = keyof typeof LOOPS;
