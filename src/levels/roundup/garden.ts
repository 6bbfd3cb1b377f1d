import { around, at, box, every, made, middle, type Piece, type Span } from '../kit/boxes';
import { CROPS, stripes, textured, turf, WHITEWASH } from '../kit/country';
import { lanternPost, stringLights } from '../kit/farm';
import { stand } from '../kit/frame';
import { BLOSSOM, barrow, beehive, flowerpot, LEAVES, vegetableBed } from '../kit/garden';
import { board } from '../kit/signage';
import { FARM, FIELD, GARDEN, GLASSHOUSE, SCALES } from './plan';

// The walled garden past the far hedge, and its glasshouse.

/** The flag that holds the glasshouse's door open. */
export const DOOR_FLAG = 'glasshouse open';

const BRICK = made('brick', '#d08a62', 0);
const GLAZING = { pane: { tint: '#b8f0e4', opacity: 0.22 } };
const EAVES = 3;
const DOOR_WIDTH = 3;

/** The near one is low, so that the plate behind it can be seen from the field. */
function wall(x: Span, z: Span, height: number): Piece[] {
  return [
    box('block', x, [0, height], z, BRICK),
    box('decor', [x[0] - 0.08, x[1] + 0.08], [height, height + 0.12], [z[0] - 0.08, z[1] + 0.08], WHITEWASH),
  ];
}

function walls(): Piece[] {
  const { x, z } = GARDEN;
  const across: Span = [x[0] - 0.5, x[1] + 0.5];
  return [
    ...wall(across, [z[0] - 0.5, z[0]], 0.6),
    ...wall(across, [z[1], z[1] + 0.5], EAVES),
    ...wall([x[0] - 0.5, x[0]], z, 1.5),
    ...wall([x[1], x[1] + 0.5], z, 1.5),
    ...[x[0] - 0.25, x[1] + 0.25].flatMap((side) => [
      ...[z[0] - 0.25, GLASSHOUSE.z[0]].flatMap((end) => lanternPost(side, end)),
      ...stringLights([side, 4.5, z[0] - 0.25], [side, 4.5, GLASSHOUSE.z[0]]),
    ]),
  ];
}

/** 12 m by 6, with its ridge along X and its door toward -Z. A box on its edge makes each gable. */
const house = stand([middle(GLASSHOUSE.x), 0, middle(GLASSHOUSE.z)], 0, [
  ...[-1, 1].flatMap((side) => [
    box('block', around(side * 6, 0.3), [0, EAVES], [-3, 3], BRICK),
    at('block', [side * 6, EAVES, 0], [0.26, 4.24, 4.24], { ...BRICK, pitch: 45 }),
    box('pane', [(side * DOOR_WIDTH) / 2, side * 6], [0, EAVES], around(-3, 0.06), GLAZING),
    box('decor', [(side * DOOR_WIDTH) / 2, side * 6], [0, 0.22], around(-3, 0.2), WHITEWASH),
    ...[1.55, 3.75, 6].map((x) => box('decor', around(side * x, 0.16), [0, EAVES], around(-3, 0.36), WHITEWASH)),
    at('pane', [0, EAVES + 1.5, side * 1.5], [12, 0.06, 4.3], { ...GLAZING, pitch: -side * 45 }),
    ...every(2, -6, 6).map((x) =>
      at('decor', [x, EAVES + 1.55, side * 1.5], [0.14, 0.14, 4.3], { ...WHITEWASH, pitch: -side * 45 }),
    ),
    ...flowerpot([side * 2.6, 0, -3.6], 0.6, BLOSSOM),
  ]),
  box('block', [-6.2, 6.2], around(EAVES, 0.3), around(-3, 0.3), WHITEWASH),
  box('decor', [-6.3, 6.3], around(EAVES + 3.05, 0.24), around(0, 0.24), WHITEWASH),
  box('decor', [-5.8, 5.8], [1.5, 1.6], [2.4, 3], WHITEWASH),
  ...every(1.5, -4.5, 4.5).flatMap((x, i) => flowerpot([x, 1.6, 2.7], 0.6, i % 2 ? BLOSSOM : LEAVES[1])),
  at('door', [0, EAVES / 2 - 0.07, -3], [DOOR_WIDTH, EAVES - 0.14, 0.16], {
    name: 'glasshouse door',
    door: { travel: [0, -EAVES, 0], duration: 0.25, when: DOOR_FLAG },
  }),
  ...board('GLASSHOUSE', [0, EAVES + 0.45, -3.16], 180, [3.4, 0.7], 'light'),
  { prefab: 'lamp', position: [0, 2.6, 0], lamp: { color: '#ffc27a', intensity: 1.6, range: 10 } },
]);

const verges: Piece[] = [
  turf({ x: FARM.x, z: [FIELD.z[1], GARDEN.z[0]] }, '#79a850'),
  turf({ x: FARM.x, z: [GARDEN.z[1], FARM.z[1]] }, '#79a850'),
  ...[-1, 1].flatMap((side) => [
    ...textured('turf', stripes({ x: [side * GARDEN.x[1], side * FARM.x[1]], z: GARDEN.z }, 'z', 3, CROPS.clover)),
    ...vegetableBed([side * 17, 0, 95], side > 0 ? LEAVES[0] : '#9a78c8'),
  ]),
  ...beehive([-16, 0, 86]),
  ...barrow([-15, 0, 89.5], 60),
];

export const garden: Piece[] = [
  // Solid, so that the cable has a floor to run over.
  ...textured('turf', stripes(GARDEN, 'z', 3, CROPS.lawn)).map((strip): Piece => ({ ...strip, prefab: 'block' })),
  ...walls(),
  ...house,
  at('plate', [SCALES[0], 0.05, SCALES[2]], [4.6, 0.1, 4.6], { yaw: 180, plate: { sets: DOOR_FLAG } }),
  ...verges,
];
