// Idea: Your weight tilts the maze, so leaving rolls the ball off the plate, unless a second ball is in its way.
import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, shaped, type Piece, type Span } from '../../kit/boxes';
import { GREEN } from '../../kit/props';
import { above, plate, put } from '../parts';
import { widened, type Runs } from '../trial';
import { CAST_IRON, glassDoor, ORANGE } from './parts';
import { deck, fence, PAINTED, screen, trial, wayOut, weeds } from './place';
import { TIMBER } from './scenery';

/** The heights of the glass lid and of the maze's floor, and half the maze's width. */
const [LID, FLOOR, HALF] = [1.2, 0, 4];
const SIDES: Span = [-HALF, HALF];
const ON_TABLE = { parent: { name: 'lid' } };
/** As high as the lid, or the table could be tipped by a push from the quay. */
const QUAY = LID;
const START: Triple = [0, LID + 0.3, -5.4];
const STACK: Triple = [-7.6, 0.4, 0];
const GOAL: Triple = [0, QUAY, 16.8];

function partition(x: Span, z: Span): Piece {
  return box('block', widened(x, 0.08), [FLOOR, FLOOR + 0.4], widened(z, 0.08), { ...PAINTED, ...ON_TABLE });
}

/** An outer wall, and the frame of the lid above it. */
function edge(x: Span, z: Span): Piece[] {
  const frame = box('decor', widened(x, 0.12), [LID - 0.14, LID + 0.01], widened(z, 0.12), { ...TIMBER, ...ON_TABLE });
  return [partition(x, z), frame];
}

function ball(name: string, x: number, z: number): Piece {
  return put('ball', [x, FLOOR, z], { name, ...CAST_IRON });
}

function standAt(x: number, z: number, seconds: number): Step[] {
  return [
    { do: 'go', to: [x, LID + 0.5, z], speed: 3 },
    { do: 'wait', seconds },
  ];
}

const gather: Step[] = [...standAt(0, -3.2, 1), ...standAt(-3, -3.4, 6), ...standAt(-1, 3, 3)];
const deliver: Step[] = [...standAt(3.4, -3.2, 6), ...standAt(3, 3, 2)];
const leave: Step[] = [
  { do: 'dash', to: [0, 1, 3.4] },
  { do: 'dash', to: [0, 1, 6], hold: ['jump'] },
  { do: 'dash', to: GOAL, seconds: 6 },
];

export default trial({
  name: 'Level Best',
  hints: [
    'The table tips toward you, so the ball will always follow you out. Something would have to be in its way.',
    'Steer both balls into the lane with the plate. The first rolls to the end, and the second stops behind it, on the plate.',
  ],
  pieces: [
    [
      deck([-1, 1], [-6.6, -4.6], START[1]),
      deck(around(STACK[0], 2.8), around(STACK[2], 3), STACK[1]),
      deck([-2.5, 2.5], [4.8, 19], QUAY),
      deck([-1, 1], [-1, 1], -1.2),
    ],
    [fence(-2.3, [5, 12.5], QUAY), fence(2.3, [5, 12.5], QUAY), weeds([1.6, QUAY, 18.2])],
    [
      screen([-6, -1.8], 13, [QUAY, QUAY + 3.1]),
      screen([1.8, 6], 13, [QUAY, QUAY + 3.1]),
      glassDoor('open', [0, QUAY, 13]),
    ],
    at('decor', [0, -0.7, 0], [1.2, 1.2, 1.2], shaped('ball', GREEN)),
    // The pivot is a little short of the middle, so that the empty table leans toward the door.
    box('pane', widened(SIDES, 0.1), [LID - 0.1, LID], widened(SIDES, 0.1), {
      name: 'lid',
      pane: { tint: '#a8e4f4', opacity: 0.14 },
      body: { mass: 60 },
      joint: { type: 'ball', at: [0, -0.2, -0.22], stiffness: 58, damping: 0.5 },
    }),
    box('block', SIDES, [FLOOR - 0.25, FLOOR], SIDES, { ...made('marking', PALETTE.cream), ...ON_TABLE }),
    SIDES.map((side) => [...edge([side, side], SIDES), ...edge(SIDES, [side, side])]),
    SIDES.map((x) =>
      SIDES.map((z) =>
        at('decor', [x, (FLOOR + LID) / 2 - 0.15, z], [0.35, LID - FLOOR + 0.3, 0.35], { ...TIMBER, ...ON_TABLE }),
      ),
    ),
    at('block', [0, FLOOR + 0.2, -0.1], [1.3, 0.4, 1.3], {
      ...shaped('cylinder', GREEN),
      collider: { shape: 'cylinder' },
      ...ON_TABLE,
    }),
    [partition([-2.6, 2.6], [2.6, 2.6]), partition([2.6, 2.6], [2.6, HALF]), partition([-2.6, -2.6], [2.6, HALF])],
    box('decor', [-2.6, 2.6], [FLOOR, FLOOR + 0.38], [2.6, HALF], { ...PAINTED, ...ON_TABLE }),
    [partition([-2.6, HALF], [1.1, 1.1]), partition([-2.6, -2.6], [-2.4, 1.1]), partition([0.7, 0.7], [-2.4, 1.1])],
    plate('open', [3.3, FLOOR, 1.72], 10, { size: [1.2, 0.1, 1.1], ...ORANGE, ...ON_TABLE }),
    [ball('first', 3.3, 3.4), ball('second', 1.5, 0.5)],
    put('cube', START, { name: 'player', yaw: 0, pitch: -31 }),
    put('extra', above(STACK, 0.2)),
    wayOut(GOAL),
  ],
  route: [...gather, ...deliver, ...leave],
});

export const runs: Runs = {
  fastest: [
    { do: 'dash', to: [-1.2, 0, -3.6] },
    { do: 'dash', to: [-3.6, 0, -3.7], within: 0.3 },
    { do: 'wait', seconds: 3.9 },
    { do: 'dash', to: [-1, 0, 3.4] },
    { do: 'wait', seconds: 1.2 },
    { do: 'dash', to: [3.6, 0, -3.2] },
    { do: 'wait', seconds: 3.8 },
    { do: 'dash', to: [3.3, 0, 2] },
    { do: 'wait', seconds: 0.5 },
    { do: 'dash', to: [1.2, 0, 3.4] },
    { do: 'dash', to: [0, 0, 6], hold: ['jump'] },
    { do: 'dash', to: GOAL },
  ],
  extra: [
    ...standAt(0, -3.2, 0.2),
    ...standAt(-3.4, 0, 0.6),
    { do: 'dash', to: STACK, hold: ['jump'] },
    { do: 'dash', to: [-6.4, 1, 0] },
    { do: 'dash', to: [-3, 1, 0], hold: ['jump'] },
    ...gather,
    ...deliver,
    ...leave,
  ],
  wrong: [...standAt(0, -3.2, 3), ...leave],
};
