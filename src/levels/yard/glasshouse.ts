import { PALETTE } from '../../components/core/materials';
import { cos, sin } from '../../math/trig';
import { around, at, box, every, made, middle, shaped, type Piece, type Span } from '../kit/boxes';
import { split } from '../kit/country';
import { beam, OAK } from '../kit/farm';
import { stand } from '../kit/frame';
import { BLOSSOM, bunting, flowerpot, groundDecor, LEAVES, shrub } from '../kit/garden';
import { rod } from '../kit/props';
import { board } from '../kit/signage';
import { fuse } from './fuses';
import { BRICK, GLASSHOUSE } from './plan';

// It is built with its door toward +Z, and the ring in the middle.

const [HALF, END] = [4.8, 6];
const [SILL, EAVES] = [0.7, 3.3];
const PITCH = 28;
const SLOPE = HALF / cos(PITCH);
const RIDGE = EAVES + SLOPE * sin(PITCH);
const BAYS = split([-END, END], 2.4);
const RIBS = every(2.4, -END, END);
const DOOR = 1.2;
const TINTS = ['#ff5f7e', '#ffc23d', '#35d0a0', '#3fa8ff', '#b478ff'];
const WHITE = made('paint', PALETTE.cream, 0);
const SIDES = [-1, 1];

function glazed(tone: number, opacity = 0.38): Pick<Piece, 'pane'> {
  return { pane: { tint: TINTS[tone % TINTS.length], opacity } };
}

const sides = SIDES.flatMap((side) => [
  box('block', around(side * HALF, 0.3), [-0.2, SILL], [-END, END], BRICK),
  box('decor', around(side * HALF, 0.2), around(EAVES, 0.18), [-END, END], WHITE),
  ...BAYS.flatMap((z, i) => [
    box('pane', around(side * HALF, 0.05), [SILL, EAVES], z, glazed(i + side + 1)),
    at('pane', [(side * HALF) / 2, (EAVES + RIDGE) / 2, middle(z)], [SLOPE, 0.05, 2.4], {
      ...glazed(i + side + 3, 0.3),
      roll: -side * PITCH,
    }),
  ]),
  ...RIBS.flatMap((z) => [
    box('decor', around(side * HALF, 0.16), [SILL, EAVES], around(z, 0.16), WHITE),
    beam([side * HALF, EAVES, z], [0, RIDGE, z], 0.15, WHITE),
  ]),
  beam([(side * HALF) / 2, (EAVES + RIDGE) / 2, -END], [(side * HALF) / 2, (EAVES + RIDGE) / 2, END], 0.09, WHITE),
]);

function gable(z: number, spans: readonly Span[]): Piece[] {
  return [
    ...spans.flatMap((x, i) => [
      box('block', x, [-0.2, SILL], around(z, 0.3), BRICK),
      box('pane', x, [SILL, EAVES], around(z, 0.05), glazed(i * 2 + (z > 0 ? 0 : 1))),
    ]),
    ...[-3, -DOOR, DOOR, 3].map((x) => box('decor', around(x, 0.15), [0, EAVES], around(z, 0.18), WHITE)),
    box('block', [-HALF, HALF], around(EAVES, 0.2), around(z, 0.22), WHITE),
    at('pane', [0, EAVES + 1.25, z], [1.7, 1.7, 0.05], { ...glazed(1, 0.55), roll: 45 }),
    ...SIDES.flatMap((side) => [
      beam([0, EAVES + 0.05, z], [side * 1.62, EAVES + 1.67, z], 0.11, WHITE),
      beam([side * 1.2, EAVES + 1.25, z], [0, RIDGE - 0.1, z], 0.1, WHITE),
      beam([side * 1.2, EAVES, z], [side * 3, EAVES + 0.95, z], 0.09, WHITE),
    ]),
    at('decor', [0, RIDGE + 0.45, z], [0.26, 0.9, 0.26], shaped('cone', WHITE)),
  ];
}

const FLANKS = SIDES.flatMap((side): Span[] => [
  [side * DOOR, side * 3],
  [side * 3, side * HALF],
]);

const beds = SIDES.flatMap((side) => [
  box('block', [side * 3.85, side * 4.65], [0, 0.5], [-5.8, 5.8], OAK),
  ...every(1.5, -5.2, 5.3).map((z, i) =>
    shrub(
      [side * 4.15, 0.55, z],
      0.9 + ((i * 7) % 3) * 0.17,
      [LEAVES[2], BLOSSOM, LEAVES[1], '#f0894b'][(i + side + 1) % 4],
    ),
  ),
  groundDecor('oak', [side * 2.8, 0, -4.9], [2.4, 3.3], LEAVES[1 + side]),
  rod([side * 3.7, 0.25, -5.6], [side * 3.7, 0.25, 5.6], 0.16, made('paint', '#c88a4c', 0)),
  ...[-3.4, 3.4].map((z) =>
    at('emitter', [side * 3.7, 0.6, z], [0.4, 0.3, 1.4], { emitter: { effect: 'steam', rate: 2.5 } }),
  ),
  ...flowerpot([side * 1.9, 0, END + 0.7], 0.8, BLOSSOM),
]);

/** The prize stands in a case at the far end, whose front sinks into the plinth. */
const prize: Piece[] = [
  box('block', [-0.6, 0.6], [0, 1.05], [-5.6, -4.5], made('paint', PALETTE.wayOn, 0.05)),
  box('block', [-0.6, 0.6], [1.95, 2.1], [-5.6, -4.5], made('paint', PALETTE.wayOn, 0.05)),
  ...SIDES.map((side) => box('pane', around(side * 0.52, 0.05), [1.05, 1.95], [-5.5, -4.6], glazed(3, 0.2))),
  box('block', [-0.55, 0.55], [1.05, 1.95], [-5.58, -5.45], made('paint', PALETTE.charcoal, 0)),
  box('pane', [-0.5, 0.5], [1.05, 1.95], around(-4.6, 0.05), {
    ...glazed(3, 0.25),
    door: { travel: [0, -0.95, 0], when: 'sparred' },
  }),
  ...fuse('glass', [0, 1.31, -4.9], [0, 0.3, END + 0.6]),
  ...board('UNDEFEATED', [0, 2.4, -5], 0, [1.7, 0.4], 'light'),
  { prefab: 'lamp', position: [0, 2, -3.8], lamp: { color: '#ffc27a', intensity: 1.2, range: 4 } },
];

const ring: Piece[] = [
  box('decor', [-HALF, HALF], [-0.1, 0.02], [-END, END], made('brick', '#d8c0a0', 0)),
  at('decor', [0, 0.03, -0.6], [6.2, 0.02, 6.2], shaped('cylinder', WHITE)),
  at('decor', [0, 0.04, -0.6], [5.8, 0.02, 5.8], shaped('cylinder', made('matte', '#6fa89c', 0))),
  { prefab: 'sparring-machine', name: 'southpaw', position: [0, 0.95, -0.6], sparring: { sets: 'sparred', range: 4 } },
  at('prompt', [0, 1, 0.5], [9, 2, 12], {
    prompt: { text: '{fire} to kick.' },
    volume: { when: '!sparred' },
  }),
  at('sound', [0, 1, 0], [1, 1, 1], { sound: { loop: 'steam', gain: 0.25 } }),
];

export const glasshouse = stand(GLASSHOUSE, -90, [
  ...sides,
  ...gable(END, FLANKS),
  ...gable(-END, [...FLANKS, [-DOOR, DOOR]]),
  box('decor', [-0.1, 0.1], around(RIDGE, 0.22), [-END, END], WHITE),
  ...board('SOUTHPAW’S GYM', [0, EAVES - 0.05, END + 0.11], 0, [3.2, 0.55], 'light'),
  // Along the eaves, since across the ring it would hang in front of the camera.
  ...SIDES.flatMap((side) => bunting([side * 4.6, EAVES, -5.6], [side * 4.6, EAVES, 5.6], 90, 11)),
  ...beds,
  ...prize,
  ...ring,
]);
