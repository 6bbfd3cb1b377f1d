import { PALETTE } from '../../components/core/materials';
import { Random } from '../../math/random';
import type { Triple } from '../../math/vector';
import { Land, type TerrainValues } from '../../generators/terrain';
import { around, at, box, every, extent, made, middle, shaped, type Piece } from '../kit/boxes';
import { cottage, split, surround, TEAL, type GroundRectangle } from '../kit/country';
import { beam, OAK } from '../kit/farm';
import { COPPER, groundDecor, LEAVES, shrub } from '../kit/garden';
import { pipework } from '../kit/props';
import { board, stencil } from '../kit/signage';
import { BRICK, GROUND_SIZE, on, TERRACE, YARD } from './plan';

// The yard's boundary, and the scenery outside it.

const BACK = YARD.z[0];
const COPING = made('matte', '#d8cdb8', 0);
const SLATE = made('matte', '#55606e', 0);
/** The height of the invisible ceiling, in metres. Nothing can be thrown this high. */
const CEILING = 30;

const factory: Piece[] = [
  box('block', [-34, 34], [-0.5, 10], [BACK - 1, BACK], made('brick')),
  box('decor', [-34.3, 34.3], [10, 10.4], [BACK - 1.2, BACK + 0.4], COPING),
  box('decor', [-33.9, 33.9], [0, 10], [BACK - 12, BACK - 1], made('matte', '#b87050', 0)),
  ...every(11, -27.5, 27.5).map((x) => at('decor', [x, 10, BACK - 6.5], [9.6, 5.5, 11], { ...SLATE, roll: 30 })),
  ...every(8, -28, 28).map((x) =>
    box('block', around(x, 0.9), [0, 10], [BACK, BACK + 0.35], made('brick', '#b06a4c', 0)),
  ),
  ...[-24, -16, -8, 8, 16, 24].flatMap((x) => [
    box('decor', around(x, 4.2), [5.2, 8.8], [BACK, BACK + 0.06], made('marking', '#8fb8c8', 0)),
    ...[-2.1, -0.7, 0.7, 2.1].map((dx) => box('decor', around(x + dx, 0.12), [5.2, 8.8], [BACK, BACK + 0.12], SLATE)),
    ...[5.2, 7, 8.8].map((y) => box('decor', around(x, 4.5), around(y, 0.16), [BACK, BACK + 0.16], COPING)),
  ]),
  box('decor', [-1.8, 1.8], [TERRACE[1], 6], [BACK, BACK + 0.15], shaped('shutter', made('paint', PALETTE.machine))),
  ...board('NO RE-ENTRY', [0, 6.4, BACK], 0, [3, 0.6], 'light'),
  stencil('THE WORKS', [0, 8.4, BACK + 0.02], 0, [6.6, 1.6], PALETTE.cream),
  at('decor', [20, 13, BACK - 4], [3.6, 26, 3.6], shaped('cylinder', made('brick', undefined, 0))),
  at('decor', [20, 24.5, BACK - 4], [4.2, 1.2, 4.2], shaped('cylinder', COPING)),
  at('emitter', [20, 26.5, BACK - 4], [2, 1, 2], { emitter: { effect: 'steam', rate: 4 } }),
  ...pipework(
    [
      [3, 2.4, BACK + 0.6],
      [3, 4.6, BACK + 0.6],
      [19, 4.6, BACK + 0.6],
      [19, 0, BACK + 0.6],
    ],
    0.36,
    PALETTE.machine,
  ),
  ...[-30, -20, -11, 11, 27].flatMap((x, i) =>
    [0, 1.6].map((up) => shrub(on(x + up / 3, BACK + 0.3, up), 3.2 - up * 0.6, LEAVES[i % 3])),
  ),
];

/** Garden walls that step with the ground, with ivy over them. */
const walls = YARD.x.flatMap((edge) =>
  split(YARD.z, 5).flatMap((z, i) => {
    const x = edge + Math.sign(edge) * 0.25;
    const top = Math.max(...z.map((end) => on(x, end)[1])) + 2.3;
    return [
      box('decor', around(x, 0.5), [top - 4.5, top], z, BRICK),
      box('decor', around(x, 0.75), [top, top + 0.16], z, COPING),
      ...(i % 3 === 1 ? [] : [shrub([x, top - 1 - (i % 2) * 1.2, middle(z)], 2.8, LEAVES[i % 4])]),
    ];
  }),
);

const GATE = -2;
const END = YARD.z[1] + 0.1;

const fence: Piece[] = [
  ...split(YARD.x, 3).flatMap(([from, to]) => [
    at('decor', on(from, END, 0.8), [0.2, 2, 0.2], OAK),
    ...[0.6, 1.1, 1.6].map((y) => beam(on(from, END, y), on(to, END, y), 0.12, OAK)),
  ]),
  ...every(3, -32, 32)
    .filter((x) => Math.abs(x - GATE) > 2)
    .map((x, i) => shrub(on(x, END + 1.5, 0.3), 3.8, LEAVES[(i * 3) % 4])),
  at('decor', on(GATE, END, 1.1), [3, 2.4, 0.32], TEAL),
  ...board('RUSTED SHUT. TRY FLYING', on(GATE, END - 0.16, 1.6), 180, [2.7, 0.4], 'light'),
];

const limits: Piece[] = [
  ...surround(YARD, 2).map(({ x, z }) => box('barrier', x, [-2, CEILING], z)),
  box('barrier', YARD.x, [CEILING, CEILING + 2], YARD.z),
];

const CROPS = ['#5f9648', '#7f9c48', '#568e50', '#649848', '#6a9a48', '#5a9248', '#649848', '#8c9c4c'];

/** Fields that roll away to the horizon, with copses on them. */
function distantFields({ x, z }: GroundRectangle, index: number): Piece[] {
  const [centre, size]: Triple[] = [
    [middle(x), 0, middle(z)],
    [extent(x), 1, extent(z)],
  ];
  const terrain: TerrainValues = { seed: 30 + index, cell: 12, roll: 20, growth: 0, grass: CROPS[index] };
  const [land, random] = [new Land(terrain, size), new Random(index)];
  const copse = (i: number): Piece => {
    const [dx, dz] = [random.between(-0.48, 0.48) * size[0], random.between(-0.48, 0.48) * size[2]];
    const foot: Triple = [centre[0] + dx, land.heightAt(dx, dz), centre[2] + dz];
    const height = random.between(8, 13);
    return groundDecor(
      'bush',
      foot,
      i % 3 ? [height * 1.3, height] : [height * 0.5, height * 1.4],
      LEAVES[i % 4],
      0.15,
    );
  };
  return [at('terrain', centre, size, { terrain, collider: null }), ...every(1, 1, 7).map(copse)];
}

const country: Piece[] = [
  ...surround({ x: around(0, GROUND_SIZE[0]), z: around(0, GROUND_SIZE[2]) }, 170).flatMap(distantFields),
  ...[-24, -9, 24, 36].map((x, i) => groundDecor('oak', [x, 0, 41 + (i % 2) * 2], [11, 11], [COPPER, ...LEAVES][i])),
  ...[-1, 1].flatMap((side) =>
    [-20, 3, 22].map((z, i) => groundDecor('oak', [side * 40, 0, z + side * 4], [11, 11], LEAVES[i])),
  ),
  ...cottage([8, 0.5, 52], 195, PALETTE.cream),
];

export const beyond: Piece[] = [...factory, ...walls, ...fence, ...limits, ...country];
