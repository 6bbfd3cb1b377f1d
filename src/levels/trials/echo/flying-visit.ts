// Idea: Both throws overshoot the island, but thrown at the same moment you and an echo meet over it, and drop.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { box } from '../../kit/boxes';
import { dash } from '../../kit/dashes';
import { exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { ECHO, launchBay, pause, signpost, stopAt } from './parts';
import { deck, lanterns, trial } from './place';
import { BED, STONE, WATER } from './scenery';

/** Both throws are along this line. */
const LINE = 12;
const START: Triple = [11, 1.2, 1.5];
const PLATE: Triple = [15.3, 0, 7.5];
const OUT: Triple = [10.7, 0, LINE];
const BACK: Triple = [-10.7, 0, LINE];
const BEHIND_OUT: Triple = [14, 0, LINE];
const BEHIND_BACK: Triple = [-14, 0, LINE];
const GOAL: Triple = [0, 1.2, LINE];
const EXTRA: Triple = [-3, 5.2, LINE + 2.3];

const ASIDE: Triple = [15.3, 0, 5];
const CORNER: Triple = [12.6, 0, 9];
const FIRED: Step = { do: 'wait', until: 'fire' };
const LANDED: Step = { do: 'wait', near: [-19.5, 0.5, LINE], within: 2 };
const TO_BAY: Step[] = [stopAt(CORNER, 0.8), stopAt(BEHIND_OUT, 0.2)];
const PRESS_TWICE: Step[] = [stopAt(ASIDE), pause(5), stopAt(PLATE), stopAt(ASIDE), pause(7.5), stopAt(PLATE), ECHO];
const MEET: Step[] = [
  ...[pause(2), stopAt(CORNER), FIRED, { do: 'wait', until: '!fire' } as const],
  ...[stopAt(BEHIND_OUT, 0.2), stopAt(OUT), FIRED, pause(2.2), stopAt(GOAL)],
];

export default trial({
  name: 'Flying Visit',
  echoes: 2,
  hints: [
    'Something has to stop you over the island. Both pads fire at once, and an echo is solid, even in the air.',
    'One echo presses the plate twice, ten seconds apart. Another flies over on the first press, and waits on the far pad. Take the near pad for the second.',
  ],
  pieces: [
    put('cube', START, { name: 'player', yaw: -26, pitch: -17 }),
    prompt('{echo} leaves an echo. {dismiss} dismisses the newest', START),
    deck([9.5, 24], [-1, 16]),
    deck([9.5, 12.5], [-1, 2.6], START[1]),
    deck([-24, -9.5], [8, 19]),
    deck([-2.6, 2.6], [LINE - 2.6, LINE + 2.6], GOAL[1]),
    plate('fire', PLATE),
    launchBay(OUT, -30, 'fire'),
    launchBay(BACK, 30, 'fire'),
    signpost('LAUNCH PAD', [12.4, 0, 15], 180, 3.4),
    // The far pad's cable follows this sunken sill, and would otherwise span the gap like a tightrope.
    box('block', [-9.5, 9.5], [BED, WATER - 0.1], [8.1, 9.1], STONE),
    exit(GOAL),
    put('extra', EXTRA),
    lanterns([17.6, 0, 15.6], [23.6, 0, 4], [-12.6, 0, 18.6], [-20, 0, 8.4]),
  ],
  route: [
    ...PRESS_TWICE,
    ...[...TO_BAY, stopAt(OUT), FIRED, LANDED, pause(0.5), stopAt(BEHIND_BACK, 0.2), stopAt(BACK), pause(0.3), ECHO],
    ...MEET,
  ],
});

const RUN_UP: Step[] = [dash([12.8, 0, 10.6]), dash([12.7, 0, LINE], 0.25), dash(OUT, 1.5)];
const HOLD: Step[] = [{ do: 'dash', to: PLATE, until: 'fire' }, ECHO];

export const runs: Runs = {
  // With the plate held, a throw that is pulled back lands on the far pad, and comes straight back.
  fastest: [
    ...[...HOLD, ...RUN_UP, { do: 'dash', to: [400, 0, LINE], seconds: 1.9 } as const, ECHO],
    ...[pause(1.92), ...RUN_UP, pause(1.1), dash(GOAL), pause(1)],
  ],
  extra: [
    ...PRESS_TWICE,
    ...[...TO_BAY, stopAt(OUT), FIRED, { do: 'dash', to: [0, 0, 400], seconds: 1.1 } as const, pause(1.2)],
    ...[stopAt(BEHIND_BACK, 0.2), stopAt(BACK), pause(0.3), ECHO],
    ...MEET,
  ],
  wrong: [
    ...[stopAt(PLATE), ECHO, ...TO_BAY, dash(OUT, 1.5)],
    { do: 'dash', to: [40, 0, LINE], seconds: 3, hold: ['jump'] },
  ],
};
