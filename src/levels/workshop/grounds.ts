import { PALETTE } from '../../components/core/materials';
import type { StockName } from '../../document/level';
import type { Triple } from '../../math/vector';
import { at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { split, surround } from '../kit/country';
import { BLOSSOM, bunting, LEAVES, shrub, tallTree } from '../kit/garden';
import { CREAM } from '../kit/props';
import { board } from '../kit/signage';
import { AVENUE, GOAL, label, TERRACE, TOWN, YARD } from './plan';

const WHOLE: typeof TERRACE = { x: TERRACE.x, z: [YARD.z[0], TERRACE.z[1]] };
const STONE = made('plaster', '#cfb892', 0.06);
const LAWN = made('turf', '#74ac50', 0);

/** A label on a post, which is read on the way in. */
function post(prefab: StockName, [x, y, z]: Triple): Piece[] {
  return [at('block', [x, y + 0.7, z + 0.06], [0.12, 1.4, 0.12], CREAM), ...label(prefab, [x, y + 1.4, z], 180)];
}

function paving(along: Span): Piece[] {
  return split(along, 4).flatMap((z, i) =>
    split([-4.5, 4.5], 3).map((x, j) =>
      box('decor', x, [-0.1, 0], z, made('concrete', (i + j) % 2 ? '#cdb48c' : '#b89a72', 0)),
    ),
  );
}

const terrace: Piece[] = [
  ...[TERRACE, YARD].map(({ x, z }) => box('barrier', x, [-2, 0], z)),
  box('block', WHOLE.x, [TOWN[1], -0.3], WHOLE.z, STONE),
  ...split(WHOLE.z, 15).flatMap((z) => split(WHOLE.x, 15).map((x) => box('decor', x, [-0.3, -0.02], z, LAWN))),
  ...paving([AVENUE.z[0] - 6, TERRACE.z[1]]),
  ...paving([YARD.z[0] + 10, -11]),
  ...[
    { across: 25, color: '#a8623e' },
    { across: 23.6, color: '#cdb48c' },
    { across: 9, color: '#2c8274' },
    { across: 8.2, color: '#b89a72' },
  ].map(({ across, color }, i) =>
    at('decor', [0, -0.098 + i * 0.003, 0], [across, 0.2, across], shaped('cylinder', made('concrete', color, 0))),
  ),
  // A low wall, with an invisible barrier above it that is too high to jump.
  ...surround(WHOLE, 0.6).flatMap(({ x, z }) => [box('block', x, [-1, 0.8], z, STONE), box('barrier', x, [0.8, 3], z)]),
];

const planting: Piece[] = [-1, 1].flatMap((side) => [
  ...every(9, -10, side > 0 ? 62 : 71).flatMap((z, i) =>
    tallTree(
      i % 3 === 1 ? 'poplar' : 'oak',
      [side * (17.5 + (i % 2) * 2), 0, z],
      9 + (i % 3) * 1.5,
      i % 4 === 2 ? BLOSSOM : LEAVES[i % 4],
    ),
  ),
  ...every(13, YARD.z[0] + 4, YARD.z[1] - 4).flatMap((z, i) =>
    tallTree(i % 2 ? 'oak' : 'poplar', [side * 19, 0, z], 10 + (i % 3), i % 3 === 1 ? BLOSSOM : LEAVES[i % 4]),
  ),
  ...every(1, 0, 4).map((i) =>
    shrub([side * (6.5 + i * 2), 0, 13.5 - i * i * 0.45], 2.2, i % 2 ? BLOSSOM : LEAVES[i % 4]),
  ),
]);

/** Its board faces the start. */
function arch(text: string, z: number): Piece[] {
  return [
    ...[-4.9, 4.9].flatMap((x) => [
      at('block', [x, 3, z], [0.9, 6, 0.9], made('brick')),
      at('decor', [x, 6.5, z], [1, 1, 1], shaped('ball', CREAM)),
    ]),
    at('block', [0, 5.7, z], [10.9, 0.5, 1], CREAM),
    ...board(text, [0, 5.8, z - 0.5 * Math.sign(z)], z > 0 ? 180 : 0, [6.4, 1.4], 'wayOn'),
  ];
}

const arches: Piece[] = [
  ...arch('WORKSHOP', 13.6),
  ...every(14.4, 22, 66).flatMap((z) => bunting([-11.4, 5.4, z], [11.4, 5.4, z], 0, 22)),
  ...arch('PHYSICS', YARD.z[1] + 1),
];

const lookout: Piece[] = [
  at('terrain', [-13.7, -0.01, 87], [17, 1, 20], {
    terrain: { cell: 0.5, roll: 0.6, hills: [{ at: [0, 0], radius: 6, height: 2.6 }] },
  }),
  ...post('terrain', [-5.6, 0, 80]),
  at('city', TOWN, [200, 300, 200]),
  ...post('city', [-5.5, 0, 102]),
  at('gate', [0, 12, 34], [8, 8, 1], { name: 'gate', checkpoint: { title: 'Gate' } }),
  ...label('gate', [0, 16.9, 34], 180, 1.1),
  at('goal', GOAL, [3, 3, 3], { name: 'goal' }),
  ...post('goal', [2.6, 0, 96]),
  at('prompt', [0, 2, 94], [12, 4, 8], {
    prompt: { text: 'The goal ends the tour. The town is the smallest that a city can be.' },
  }),
  at('emitter', [0, 14, 112], [16, 4, 4], { emitter: { effect: 'fireworks', rate: 2, when: 'won' } }),
  at('decor', [0, 0.004, GOAL[2]], [5, 0.02, 5], shaped('cylinder', made('concrete', PALETTE.machine, 0))),
];

export const grounds: Piece[] = [
  ...terrace,
  ...planting,
  ...arches,
  ...lookout,
  { prefab: 'sound', position: [0, 4, 0], sound: { loop: 'birds' } },
];
