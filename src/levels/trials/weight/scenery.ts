// The quarry round a trial: the flooded pit, its terraces, and what stands on them. None of it is solid.
import { PALETTE } from '../../../components/core/materials';
import { Random } from '../../../math/random';
import { cos, sin } from '../../../math/trig';
import type { Triple } from '../../../math/vector';
import { at, box, every, extent, made, middle, shaped, type Piece } from '../../kit/boxes';
import { roof } from '../../kit/country';
import { stand } from '../../kit/frame';
import { groundDecor, LEAVES } from '../../kit/garden';
import { rod } from '../../kit/props';
import type { Bounds } from '../trial';

export const WATER_LEVEL = -1.3;
/** From the lowest bed of rock up. */
export const BEDS = ['#d98f5c', '#eab27a', '#dfa068', '#f2c891'];
export const TIMBER = made('wood', '#7d5a40', 0.05);
const CUT_STONE = made('concrete', '#f7e0b4', 0.1);
const ROPE = made('matte', PALETTE.cream, 0);

/** The pit has this many faces. */
const FACES = 14;
/** In metres: the water between a trial and the nearest terrace, and each terrace's height and depth. */
const [MOAT, RISE, TREAD] = [13, 3.4, 6];

/** A timber crane, with no load that could be taken for part of a puzzle. Its jib points along +Z. */
function derrick(foot: Triple, yaw: number): Piece[] {
  const [top, tip]: Triple[] = [
    [0, 10, 0],
    [0, 9, 8],
  ];
  return stand(foot, yaw, [
    box('decor', [-0.35, 0.35], [0, 10.4], [-0.35, 0.35], TIMBER),
    box('decor', [-0.9, 0.9], [0, 1.4], [-0.9, 0.9], made('paint', PALETTE.machine, 0.15)),
    rod([0, 1.2, 0], tip, 0.5, TIMBER),
    ...[-1, 1].map((side) => rod([side * 3, 0, -3], top, 0.35, TIMBER)),
    rod(top, tip, 0.1, ROPE),
  ]);
}

function hut(foot: Triple, yaw: number): Piece[] {
  return stand(foot, yaw, [
    box('decor', [-2, 2], [0, 3], [-2, 2], made('wood', PALETTE.cream)),
    at('decor', [0, 2.7, 0], [2.2, 2.2, 3.9], { ...made('wood', PALETTE.cream), roll: 45 }),
    box('decor', [-0.6, 0.6], [0, 2.2], [2, 2.1], made('wood', PALETTE.machine)),
    ...roof('decor', 5, 5, 2.9, made('wood', PALETTE.machine)),
  ]);
}

function cutBlocks(foot: Triple, yaw: number): Piece[] {
  return stand(foot, yaw, [
    ...[-1.15, 1.15].map((x) => at('decor', [x, 0.7, 0], [2.2, 1.4, 1.6], CUT_STONE)),
    at('decor', [0.2, 2.1, 0], [2.2, 1.4, 1.6], { ...CUT_STONE, yaw: 12 }),
  ]);
}

/** One face of the pit, built with its foot at the origin and its terraces rising along +Z. */
function face(width: number, index: number, random: Random): Piece[] {
  const count = [3, 4, 3, 2, 4, 3, 2][index % 7];
  const first = random.between(-1.2, 1.2);
  const tops = every(1, 0, count - 1).map((tier) => first + tier * RISE + random.between(0, 0.8));
  const on = (tier: number, x: number, inward = 3): Triple => [x, tops[tier], tier * TREAD + inward];
  const [rim, rimWidth] = [count - 1, width + count * TREAD * 0.5];
  const leaves = (): string => LEAVES[random.below(LEAVES.length)];
  const aside = (): number => random.between(-0.35, 0.35) * width;
  return [
    ...tops.map((top, tier) =>
      at('decor', [0, top - 6, tier * TREAD + 15], [width + (tier + 1) * TREAD * 0.5, 12, 30], {
        ...made('plaster', BEDS[tier], 0.3),
        yaw: tier < rim ? random.between(-4, 4) : 0,
      }),
    ),
    at('decor', on(rim, 0, 17.7), [rimWidth + 0.6, 0.7, 36], made('turf', '#8fb552', 0.3)),
    ...[-1, 1].map((side) =>
      index % 2
        ? groundDecor('poplar', on(rim, side * random.between(2, 7)), [2.8, random.between(6, 9)], leaves())
        : groundDecor('bush', on(side > 0 ? rim : 0, aside(), 1.5), [3, 2.4], leaves(), 0.2),
    ),
    groundDecor('boulder', [aside(), WATER_LEVEL, -1], [random.between(2.5, 4), 2.4], BEDS[1], 0.3),
    ...(index % 5 === 2 ? derrick(on(0, 0), 180 + random.between(-50, 50)) : []),
    ...(index % 7 === 0 ? hut(on(1, aside()), 180) : []),
    ...(index % 4 === 1 || index % 4 === 2 ? cutBlocks(on(index % 2, aside()), random.between(-20, 20)) : []),
  ];
}

export function quarry({ x, z }: Bounds, seed: number): Piece[] {
  const random = new Random(seed);
  const radius = Math.sqrt(extent(x) * extent(x) + extent(z) * extent(z)) / 2 + MOAT;
  const out = (bearing: number, far: number, y = 0): Triple => [
    middle(x) + far * sin(bearing),
    y,
    middle(z) + far * cos(bearing),
  ];
  const across = 2 * radius + 12;
  return [
    at('water', out(0, 0, WATER_LEVEL), [across, 0.02, across], {
      mirror: { weight: 0.3, ripple: 0.35 },
      renderable: { color: '#1fc4c0' },
    }),
    ...every(1, 0, FACES - 1).flatMap((i) => {
      const bearing = (360 * i) / FACES;
      return stand(out(bearing, radius + random.between(-2, 2)), bearing, face(radius * 0.48, i, random));
    }),
    ...every(45, 20, 335).map((bearing, i) =>
      at(
        'decor',
        out(bearing, radius + 130),
        [150, random.between(60, 100), 150],
        shaped('ball', made('marking', i % 2 ? '#5f8468' : '#66856f')),
      ),
    ),
  ];
}
