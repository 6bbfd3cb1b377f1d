import { at, type Piece } from '../kit/boxes';
import type { Route } from '../../document/route';
import { BELL_FLAG } from './buildings';
import { BELL, FIELD } from './plan';
import { arrow, everywhere, orderStages, legOf, piecesOf, say } from './stage';
import { wave1 } from './wave-1';
import { wave2 } from './wave-2';
import { wave3 } from './wave-3';

const STAGES = orderStages([wave1, wave2, wave3]);
const during = Object.fromEntries(STAGES.map((stage) => [stage.name, stage.during]));

const BEFORE_BELL = [...during.hayloft, `!${BELL_FLAG}`];
const bell: Piece[] = [
  at('trigger', BELL, [2.6, 2.6, 2.6], {
    trigger: { sets: BELL_FLAG },
    sound: { loop: 'bell' },
    volume: { when: BEFORE_BELL },
  }),
  arrow([BELL[0], BELL[1] + 3.8, BELL[2]], BEFORE_BELL),
  say('That woke them. The hatch is under the bell.', FIELD, [...during.hayloft, BELL_FLAG, '!found hayloft']),
];

const WIDE = [-70, 70] as const;
const OFF_LIMITS = 'Nothing out here but scenery. The strays keep inside the hedge.';

const prompts: Piece[] = [
  say(
    'The cleaners have got out. {look} to look, {move} to fly where you look.',
    { x: WIDE, z: [-30, 0] },
    during.paddock,
  ),
  say('Bump into one. They only want attention.', { x: WIDE, z: [0, 9] }, during.paddock),
  say('Catch the next one quickly, and a streak builds.', { x: WIDE, z: [9, 24] }, during.paddock),
  say(OFF_LIMITS, { x: [-70, -36], z: [-30, 110] }, ['!won']),
  say(OFF_LIMITS, { x: [36, 70], z: [-30, 110] }, ['!won']),
  say(OFF_LIMITS, { x: WIDE, z: [-30, -11] }, ['!won']),
  say('The Watch House can wait. Strays first.', { x: WIDE, z: [82, 110] }, ['!won']),
];

export const waves: Piece[] = [
  ...STAGES.flatMap(piecesOf),
  at('goal', [0, 1, FIELD.z[1]], [1, 1, 1], { ...everywhere(['wave 3']), renderable: null }),
  ...bell,
  ...prompts,
];

export const route: Route = STAGES.map(legOf);
