import type { SoundView } from '../audio/view';
import { MAJOR, musicOf, type Tune } from '../views/soundtracks/compose';

export const TUNES = {
  title: {
    tempo: 80,
    progressions: [MAJOR, MAJOR],
    leads: ['bells', 'flute'],
    melody: 'C...A... G...E.D. D...a... g....... C...A... G...K.G. A...E... D.......',
    backing: { bass: '0.......', strings: '1.2.3.2.' },
    skipIntro: true,
  },
  ending: {
    tempo: 72,
    progressions: [MAJOR, MAJOR],
    leads: ['flute', 'keys'],
    melody: 'A.G.A.K. G...E... A.E.D.E. D...G... A.K.L.K. K...G... A...E.D. D.......',
    backing: { bass: '0...0...', strings: '1234.32.', bells: '......6.' },
    skipIntro: true,
  },
} satisfies Record<string, Tune>;

export const sound: SoundView = { music: musicOf(TUNES) };
