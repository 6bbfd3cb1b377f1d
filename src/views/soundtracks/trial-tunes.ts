import { type Chord, MAJOR, MINOR, type Tune } from './compose';

// None of these has the story's motif. Their keys are at most two fifths from C, to stay near the game's chimes.

const MARCH: readonly Chord[] = ['C', 'C', 'F', 'C', 'C', 'Am', 'G', 'C'];
const BLUES: readonly Chord[] = ['Am', 'Am', 'Dm', 'Am', 'F', 'Dm', 'G', 'Am'];
const WALTZ: readonly Chord[] = ['C', 'G', 'G', 'C', 'F', 'C', 'G', 'C'];
const DRIFT: readonly Chord[] = ['Am', 'Am', 'F', 'F', 'Dm', 'Am', 'G', 'Am'];
const CLIMB: readonly Chord[] = ['C', 'C', 'G', 'G', 'Am', 'Am', 'F', 'G'];

export const TRIAL_TUNES = {
  quarry: {
    tempo: 94,
    key: -7,
    progressions: [MARCH, MAJOR],
    leads: ['horn', 'mallets'],
    theme: 'g.C.C.DE G...E... A.A.G.E. G....... g.C.C.DE A...E.C. D.E.D.g. C...C...',
    melody: 'A.AGA.K. G.GEG... D.DED.a. g.a.C.D. A.AGA.K. G.E.C.E. D.D.E.a. g.......',
    bridge: 'C...a... g....... ..a.C.D. D....... C...a... G...E... D...a... g...g...',
    backing: { bass: '0...1...', strings: '..5...6.', drum: 'x...x...', brush: '..x...x.' },
  },
  foundry: {
    tempo: 122,
    swing: 0.33,
    key: -2,
    progressions: [BLUES, BLUES],
    leads: ['pans', 'horn'],
    theme: 'a.CD.E.. G.ED.C.a D..D.CD. a....... a.CD.E.. A.GA.E.D .D.E.Dg. a.......',
    melody: '.A.A.GA. D....CD. .E.E.DE. a....ga. .A.A.GA. K..A.G.E D.ED.g.. .g.a.CD.',
    bridge: 'D..a.... .....CD. E..a.... ........ A..C.... .....GA. G..D.... ........',
    middle: ['Dm', 'Dm', 'Am', 'Am', 'F', 'F', 'G', 'G'],
    backing: { bass: '0.1.0.2.', keys: '...3....', anvil: '..x..xx.' },
  },
  depot: {
    tempo: 132,
    key: -5,
    progressions: [WALTZ, WALTZ, WALTZ],
    leads: ['reed', 'flute', 'horn'],
    answers: true,
    theme: 'g.C.E. G...D. g.a.D. E...C. A.A.K. G...E. D.E.D. C.....',
    melody: 'C.A.GA G..... D.A.ED D..... C.A.GA K...G. A.E.a. g.....',
    bridge: 'A...G. E..... a...C. D..... A...K. G..... E...D. g.....',
    backing: { bass: '0.....', strings: '..2.3.', brush: '..x.x.' },
  },
  snowfield: {
    tempo: 56,
    key: 2,
    progressions: [DRIFT, MINOR],
    leads: ['goblets', 'bells'],
    canon: ['keys', 8],
    theme: 'A...E... ..G.E... C.....a. ........ D...A... ..G.E... D...g... a.......',
    melody: 'K.....A. G....... A...C... ........ D.E.A... E....... G...D... ........',
    bridge: 'A....... ........ K...G... ........ A....... E....... D....... ........',
    middle: ['F', 'C', 'F', 'C', 'Dm', 'Am', 'G', 'G'],
    backing: { bass: '0.......', bells: '......4.' },
    skipIntro: true,
  },
  speedway: {
    tempo: 164,
    key: 2,
    progressions: [CLIMB, CLIMB, CLIMB],
    leads: ['pulse', 'pans', 'pulse'],
    theme: 'G..G..E. G.A.G.E. D..D..g. D.E.D... A..A..E. A.K.A.G. A..K..A. G.....DE',
    melody: 'E.EA.E.A K..A..G. E.EG.E.G L..G..D. E.EA.E.A K..L..K. G.EG.A.K L.......',
    bridge: 'A....... K....... G.....E. D....... A....... K...L... K.....G. G...G.G.',
    middle: ['Am', 'F', 'C', 'G', 'Am', 'F', 'C', 'G'],
    backing: { bass: '.0.0.0.0', mallets: '1.31.32.', drum: 'x.x.x.x.', brush: '.xx..xxx' },
  },
} satisfies Record<string, Tune>;
