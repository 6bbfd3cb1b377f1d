import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, at, box, made, shaped, type Piece } from '../kit/boxes';
import { beam, OAK } from '../kit/farm';
import { stand } from '../kit/frame';
import { LEAVES, RUST, shrub, seeThrough } from '../kit/garden';
import { board, stencil } from '../kit/signage';
import { BINS, FUSES, REACHED } from './plan';

// Three open bins, too tall to look into, with a mirror above that shows their contents. They are built facing +Z, and
// placed facing the pond.

const [FLOOR, RIM] = [2.8, 3.65];
/** Half the inside of a bin. */
const HALF = 0.72;
const SPACING = 2.1;
const TILT = -50;
const MIRROR: Triple = [0, 5.1, 0];
const COLORS = ['#e0895c', '#4fb0a0', '#8f8ad0'];
/** The seed sets one of these, to say which bin has the fuse. */
const HAS_FUSE = ['fuse-in-1', 'fuse-in-2', 'fuse-in-3'];

function setting(flag: string, when: readonly string[]): Piece {
  return at('trigger', [0, 0, 0], [1, 1, 1], { volume: { everywhere: true, when }, trigger: { sets: flag } });
}

function bin(index: number): Piece[] {
  const paint = made('paint', COLORS[index], 0);
  const [flag, hasFuse] = [`bin-${index + 1}-open`, HAS_FUSE[index]];
  const outer = around(0, 2 * HALF + 0.2);
  const contents: Piece[] = [
    {
      prefab: 'fuse',
      name: 'bin-fuse',
      position: [0, FLOOR + 0.15, 0],
      roll: 90,
      variant: { when: hasFuse },
      keepsake: { sets: FUSES.bin, when: flag, home: [0, 0.3, 0] },
    },
    setting(REACHED.bin, [hasFuse, flag]),
    // A checkpoint may say only that the right bin is open.
    setting(flag, [hasFuse, REACHED.bin]),
    // The other two each hold a cabbage.
    at('can', [0, FLOOR + 0.21, 0], [0.46, 0.4, 0.46], {
      ...shaped('bush', made('matte', LEAVES[1])),
      variant: { when: `!${hasFuse}` },
    }),
    setting('wrong-bin', [`!${hasFuse}`, flag]),
  ];
  return stand([(index - 1) * SPACING, 0, 0], 0, [
    ...[-1, 1].flatMap((side) => [
      box('block', outer, [FLOOR, RIM], [side * HALF, side * (HALF + 0.1)], paint),
      box('block', [side * HALF, side * (HALF + 0.1)], [FLOOR, RIM], [-HALF, HALF], paint),
    ]),
    // The slide's travel is in the level's axes.
    box('block', outer, [FLOOR - 0.14, FLOOR], outer, {
      ...made('marking', '#33404c', 0),
      collider: { friction: 0 },
      door: { travel: [0, 0, -1.7], duration: 0.6, when: flag },
    }),
    at('target', [0, 3.22, HALF + 0.18], [0.76, 0.76, 0.16], { name: `bin-${index + 1}`, latch: { sets: flag } }),
    stencil(String(index + 1), [-0.6, 3.22, HALF + 0.11], 0, [0.3, 0.5], PALETTE.cream),
    { prefab: 'lamp', position: [0, RIM + 0.4, 0], lamp: { color: '#fff0d0', intensity: 3, range: 2.6 } },
    ...contents,
  ]);
}

const trestle = seeThrough([
  ...[-1, 1].flatMap((side) => [
    at('block', [side * 3.3, 3, 0.9], [0.24, 6.2, 0.24], OAK),
    at('block', [side * 3.3, 2.2, -0.95], [0.24, 4.6, 0.24], OAK),
    beam([side * 3.3, 0.3, 0.9], [side * 3.3, 2.6, -0.95], 0.14, OAK),
    box('decor', around(side * 3.3, 0.16), [2.8, 3], [-0.95, 0.9], OAK),
  ]),
  ...[-0.88, 0.88].map((z) => box('decor', [-3.3, 3.3], [2.8, 2.92], around(z, 0.1), RUST)),
]);

const mirror: Piece[] = [
  at('mirror', MIRROR, [6.2, 2.4, 0.08], { name: 'mirror', pitch: TILT, mirror: { weight: 0.92 } }),
  at('decor', [0, MIRROR[1] + 0.07, -0.06], [6.6, 2.75, 0.1], { ...made('paint', PALETTE.cream, 0), pitch: TILT }),
  ...board('FEED BINS', [0, 6.4, 1], 0, [3, 0.6], 'light'),
];

const cans: Piece[] = [
  at('block', [-2.4, 0.3, 5.2], [1.7, 0.7, 0.7], OAK),
  ...[-2.95, -2.4, -1.85].map((x, i): Piece => ({
    prefab: 'can',
    name: `can-${i + 1}`,
    position: [x, 0.83, 5.2],
    renderable: { color: '#f0b45a' },
    keepsake: { fits: false, patience: 4 },
  })),
];

export const bins = stand(BINS, 180, [
  { prefab: 'picker', position: [0, 0, 0], picker: { flags: HAS_FUSE } },
  ...[0, 1, 2].flatMap(bin),
  ...trestle,
  ...mirror,
  ...cans,
  ...[-1, 1].map((side) => shrub([side * 4.2, 0, -0.4], 2, LEAVES[1 + side])),
]);
