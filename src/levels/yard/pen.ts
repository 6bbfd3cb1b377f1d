import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from '../kit/boxes';
import { OAK } from '../kit/farm';
import { stand } from '../kit/frame';
import { BLOSSOM, groundDecor, LEAVES } from '../kit/garden';
import { IRON } from '../kit/props';
import { board } from '../kit/signage';
import { PAD } from './plan';

// The last part. The drone stands in a pen, whose gate is a hedge that shuts while anyone is on the path to it. A carton
// that is thrown into the gateway wedges it. It is built round the pad, with the path toward -X.

const PEN = 2.1;
const HALF_WIDTH = 1.1;
const GATE: Span = [-PEN - 2.4, -PEN];
/** Longer than a running jump, by more than the hedge takes to shut. */
const PATH: Span = [GATE[0] - 6.4, GATE[0]];
const HEIGHT = 2.5;
/** The railings are solid to this height, so that the slope behind the pen is no way in. */
const BARRED = 6;
const HEDGE = made('turf', '#3f8448', 0.3);
const BARS = made('paint', PALETTE.cream, 0);

/** Railings along one axis: give the other as a single value. */
function railings(x: Span, z: Span): Piece[] {
  const thick = (span: Span, by: number): Span => around(middle(span), extent(span) + by);
  const bars = Math.round((extent(x) + extent(z)) / 0.7);
  return [
    box('barrier', thick(x, 0.12), [-0.3, BARRED], thick(z, 0.12)),
    ...[0.25, HEIGHT - 0.3].map((y) => box('decor', thick(x, 0.07), around(y, 0.07), thick(z, 0.07), BARS)),
    ...every(1, 0, bars).map((bar) => {
      const along = ([from, to]: Span): number => from + ((to - from) * bar) / bars;
      const width = bar % bars ? 0.045 : 0.14;
      return at('decor', [along(x), HEIGHT / 2 - 0.1, along(z)], [width, HEIGHT + 0.2, width], BARS);
    }),
  ];
}

const enclosure: Piece[] = [
  ...railings([PEN, PEN], [-PEN, PEN]),
  ...[-1, 1].flatMap((side) => [
    ...railings([-PEN, PEN], [side * PEN, side * PEN]),
    ...railings([PATH[0], PATH[1] - 0.1], around(side * (HALF_WIDTH + 0.1), 0)),
    box('barrier', GATE, [HEIGHT + 0.1, BARRED], around(side * (HALF_WIDTH + 0.1), 0.12)),
  ]),
  box('block', GATE, [-0.3, HEIGHT], [-HALF_WIDTH - 0.7, -HALF_WIDTH], HEDGE),
  groundDecor('bush', [middle(GATE), HEIGHT - 0.1, -HALF_WIDTH - 0.35], [0.9, 0.8], BLOSSOM),
  // The way in is wide enough for the walker and not for the carton, which therefore stops in the gateway.
  ...railings(around(0.08 - PEN, 0), [-PEN, -HALF_WIDTH - 0.06]),
  ...railings(around(0.08 - PEN, 0), [-HALF_WIDTH + 0.98, PEN]),
];

const gate: Piece[] = [
  box('plate', PATH, [0, 0.1], around(0, 2 * HALF_WIDTH), { name: 'path', plate: { sets: 'trodden', mass: 20 } }),
  box('block', around(PATH[0] + 0.6, 1.1), [-0.2, 2.1], [HALF_WIDTH + 0.2, HALF_WIDTH + 0.35], OAK),
  // It outlasts a jump, so that hopping along the path does not open the gate.
  {
    prefab: 'timer',
    position: [PATH[0] + 0.6, 1.5, HALF_WIDTH + 0.47],
    timer: { when: 'trodden', seconds: 1, waits: true, sets: 'shy' },
  },
  box('door', GATE, [0.04, HEIGHT], around(0, 2 * HALF_WIDTH), {
    name: 'hedge',
    ...shaped('box', HEDGE),
    door: { travel: [0, 0, 2 * HALF_WIDTH], duration: 0.35, when: ['lent', '!shy'] },
  }),
  ...[-0.55, 0.55].map((dx) => ({
    ...groundDecor('bush', [middle(GATE) + dx, HEIGHT - 0.55, dx / 3], [1.9, 1.2], LEAVES[2]),
    parent: { name: 'hedge' },
  })),
  ...[GATE[0] + 0.4, GATE[1] - 0.4].map((x) =>
    box('decor', around(x, 0.1), [-0.1, 0.04], [-HALF_WIDTH, 3 * HALF_WIDTH + 0.2], IRON),
  ),
  ...[-90, 90].flatMap((yaw) => board('THE HEDGE IS SHY', [PATH[0], HEIGHT + 1.2, 0], yaw, [2.6, 0.5], 'light')),
  ...[-1, 1].map((side) => at('decor', [PATH[0], HEIGHT + 0.7, side * (HALF_WIDTH + 0.1)], [0.1, 1.5, 0.1], BARS)),
];

const carton = at('crate', [PATH[0] - 1.4, 0.52, 2.4], [1, 1, 1], {
  name: 'carton',
  yaw: 20,
  body: { mass: 3 },
  collider: { friction: 0.9 },
  keepsake: { fits: false, patience: 20 },
  renderable: { color: '#f0b45a' },
});

export const pen = stand(PAD, 0, [...enclosure, ...gate, carton]);
