import type { SoundView } from '../../audio/view';
import { AMBIENCE_SOUNDS, AMBIENCES } from './ambiences';
import { MAJOR, MINOR, musicOf, type Tune } from './compose';
import { INSTRUMENT_SOUNDS } from './instruments';
import { TRIAL_TUNES } from './trial-tunes';

export const TUNES = {
  morning: {
    tempo: 100,
    progressions: [MAJOR, MAJOR],
    leads: ['mallets', 'bells'],
    melody: 'A.A.G.A. G.E.C... D.D.E.D. g...D... A.A.K.A. G.E.G... A.E.D.a. D.......',
    backing: { bass: '0...0...', mallets: '..2...31', woodblock: '..x...x.' },
  },
  afternoon: {
    tempo: 88,
    swing: 0.28,
    progressions: [MAJOR, MAJOR],
    leads: ['flute', 'mallets'],
    melody: '..CDA... G..EG... ..aCD.E. D....... ..CDA.K. G..EC... D..Ea... g.......',
    backing: { bass: '0....0..', strings: '1.23.2.3' },
  },
  sunset: {
    tempo: 108,
    progressions: [MAJOR, MINOR],
    leads: ['keys', 'flute'],
    melody: 'K..A..G. G..E..C. D..E..A. G....... K..A..K. L..K..G. A..E..D. D.......',
    backing: { bass: '0..0..0.', strings: '1..2..3.', brush: '..x...xx' },
  },
  night: {
    tempo: 68,
    swing: 0.2,
    progressions: [MINOR, MINOR],
    leads: ['keys', 'bells'],
    melody: 'a..C.... ....E.C. D....... ....g... a..C.... ....G.E. D...a... ........',
    backing: { bass: '0..0....', mallets: '....2..1', woodblock: '......x.' },
  },
  dawn: {
    tempo: 116,
    progressions: [MINOR, MAJOR],
    leads: ['keys', 'bells'],
    melody: 'C...G... E.....G. A...L... G....... A...K... G.....K. L...A... L.......',
    backing: { bass: '0..0..0.', keys: '12421231', brush: '.x.x.x.x' },
  },
} satisfies Record<string, Tune>;

export const sound: SoundView = {
  sounds: { ...AMBIENCE_SOUNDS, ...INSTRUMENT_SOUNDS },
  music: musicOf({ ...TUNES, ...TRIAL_TUNES }),
  ambiences: AMBIENCES,
};
