import { PALETTE } from '../../components/core/materials';
import { at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { flowerpot, BLOSSOM } from '../kit/garden';
import { CREAM, IRON } from '../kit/props';
import { BEAM, gantry, ramp, STONE, type Plot } from './plot';

const BRICK = made('brick');
const PLANK = made('wood', '#c98c4c');
const ACROSS = [0, 0, 1] as const;
const LINK = 0.34;
const CHAIN_TOP = 4;

const chain: Piece[] = every(1, 0, 9).map((i) =>
  at('crate', [2.6, CHAIN_TOP - 0.1 - (i + 0.5) * LINK, 0], [0.2, LINK - 0.1, 0.2], {
    ...shaped('cylinder', made('paint', i % 2 ? PALETTE.cream : PALETTE.machine, 0.05)),
    name: `link ${i}`,
    body: { mass: 2 },
    joint: { type: 'ball', at: [2.6, CHAIN_TOP - 0.1 - i * LINK, 0], ...(i > 0 && { to: `link ${i - 1}` }) },
  }),
);

/** The left pair drives it to the left, and the right pair to the right. */
const wheels: Piece[] = [-1, 1].flatMap((end) =>
  [-1, 1].map((side) =>
    at('crate', [end * 0.75, 0.4, -1.6 + side * 0.8], [0.8, 0.24, 0.8], {
      ...shaped('cylinder', made('rubber', undefined, 0.06)),
      pitch: 90,
      body: { mass: 6 },
      collider: { shape: 'cylinder', friction: 1 },
      joint: {
        to: 'cart',
        axis: ACROSS,
        speed: -end * 200,
        force: 60,
        friction: 1,
        when: end < 0 ? 'cart left' : 'cart right',
      },
    }),
  ),
);

/** The plots that show joints. */
export const JOINTS: readonly Plot[] = [
  {
    shows: ['hinge'],
    caption: 'A seesaw is one crate and one hinge. Everything weighs on it, including you.',
    pieces: [
      at('crate', [0, 0.7, 0], [6, 0.2, 1.5], {
        ...shaped('box', PLANK),
        name: 'seesaw',
        body: { mass: 20 },
        joint: { axis: ACROSS, friction: 4 },
      }),
      at('crate', [2.4, 1.15, 0], [0.7, 0.7, 0.7], { body: { mass: 4 }, collider: { friction: 0.8 } }),
      at('crate', [-2.6, 0.5, -2.6], [1, 1, 1], { body: { mass: 15 } }),
    ],
  },
  {
    shows: ['spring'],
    caption: 'Two hinges with some stiffness. Push through, and mind the follow-up.',
    pieces: [-1, 1].flatMap((side): Piece[] => [
      box('block', [side * 1.75, side * 3.4], [0, 3], [0, 0.5], BRICK),
      at('crate', [side * 0.76, 1.05, 0.25], [1.44, 1.7, 0.12], {
        ...shaped('box', made('wood', '#4fb0a0')),
        name: side < 0 ? 'left leaf' : 'right leaf',
        body: { mass: 10 },
        joint: { at: [side * 1.48, 1.05, 0.25], axis: [0, 1, 0], min: -85, max: 85, stiffness: 1, damping: 0.3 },
      }),
      ...flowerpot([side * 2.6, 0, -3.2], 1, BLOSSOM),
      ...(side > 0 ? [box('block', [-3.55, 3.55], [3, 3.3], [-0.15, 0.65], CREAM)] : []),
    ]),
  },
  {
    shows: ['motor'],
    caption: 'A motor holds the drawbridge up until something sits on the plate. It need not be you.',
    pieces: [
      ramp([-4.4, -2.4], [0, 0.7], [-2.6, -0.6]),
      box('block', [-2.4, -1.2], [0, 0.7], [-2.9, -0.3], BRICK),
      box('block', [-1.2, -0.9], [0, 0.46], [-2.9, -0.3], BRICK),
      box('decor', [-0.9, 1.9], [0, 0.04], [-4, 0.4], made('paint', '#6fb7c4', 0)),
      box('block', [2.1, 4.2], [0, 0.7], [-3.4, 0.2], BRICK),
      at('decor', [3.3, 1.7, -1.6], [1.2, 2, 1.2], shaped('flag')),
      at('crate', [0.35, 0.6, -1.6], [3, 0.2, 2], {
        ...shaped('box', PLANK),
        name: 'drawbridge',
        body: { mass: 40 },
        joint: {
          at: [1.85, 0.6, -1.6],
          axis: ACROSS,
          min: -70,
          max: 0,
          speed: -35,
          friction: 170,
          when: '!drawbridge',
        },
      }),
      { prefab: 'plate', position: [-2.4, 0.05, 2.2], plate: { sets: 'drawbridge' } },
      at('crate', [0.4, 0.4, 2.2], [0.8, 0.8, 0.8], { body: { mass: 8 } }),
    ],
  },
  {
    shows: ['rope', 'ball joint'],
    caption: 'A wrecking ball on a rope, and a chain of ten links. The cartons have been told.',
    pieces: [
      ...gantry([-4, 4], CHAIN_TOP, 0),
      at('ball', [-1.6, 0.8, 0], [1.2, 1.2, 1.2], {
        name: 'wrecking ball',
        body: { mass: 45 },
        joint: { type: 'rope', at: [-1.6, CHAIN_TOP - 0.1, 0] },
      }),
      ...[0, 1, 2].flatMap((row) =>
        every(0.74, -2.34 + row * 0.37, -0.86 - row * 0.37).map((x) =>
          at('crate', [x, 0.35 + row * 0.7, -1.5], [0.7, 0.7, 0.7], { body: { mass: 1 } }),
        ),
      ),
      ...chain,
    ],
  },
  {
    shows: ['breaks'],
    caption: 'Red stripes mean that a joint can break. Neither of these has much to spare.',
    pieces: [
      ramp([-4.4, -2], [0, 0.9], [-3.2, -1.4]),
      box('block', [-2, -0.8], [0, 0.9], [-3.4, -1.2], BRICK),
      at('crate', [0.45, 0.82, -2.3], [2.4, 0.16, 1.4], {
        ...shaped('box', PLANK),
        name: 'plank',
        body: { mass: 8 },
        joint: { at: [-0.68, 0.82, -2.3], axis: ACROSS, min: 0, max: 0, breaks: 400 },
      }),
      ...gantry([0.8, 4], 3.6, 1.2),
      at('crate', [2.4, 0.9, 1.2], [0.9, 0.9, 0.9], {
        name: 'hanging crate',
        joint: { type: 'rope', at: [2.4, 3.5, 1.2], breaks: 130 },
      }),
    ],
  },
  {
    shows: ['wheels'],
    caption: 'A cart is a crate and four hinges with motors. Each plate drives one pair.',
    pieces: [
      at('crate', [0, 0.5, -1.6], [2.3, 0.3, 1.2], { ...shaped('box', BEAM), name: 'cart', body: { mass: 30 } }),
      at('crate', [0, 0.95, -1.6], [0.6, 0.6, 0.6], { body: { mass: 3 }, joint: { type: 'fixed', to: 'cart' } }),
      ...wheels,
      ...[-1, 1].flatMap((side): Piece[] => [
        box('block', [side * 4.1, side * 4.5], [0, 0.9], [-2.9, -0.3], STONE),
        at('block', [0, 0.07, -1.6 + side * 1.1], [8.2, 0.14, 0.14], IRON),
        { prefab: 'plate', position: [side * 1.5, 0.05, 2.2], plate: { sets: side < 0 ? 'cart left' : 'cart right' } },
      ]),
    ],
  },
];

export const SLAB: Plot = {
  shows: ['hanging metal'],
  caption: 'Metal with a body and a hinge. The magnet cube climbs it with {magnet}, swinging or not.',
  pieces: [
    ...[-1.6, 1.6].map((x) => at('block', [x, 1.8, -1.4], [0.34, 3.6, 0.34], BEAM)),
    at('metal', [0, 1.7, -1.4], [2.2, 3, 0.3], {
      name: 'slab',
      body: { mass: 120 },
      joint: { at: [0, 3.05, -1.4], axis: [1, 0, 0], friction: 10 },
    }),
    box('block', [-2.4, 2.4], [2.8, 3.2], [-4.05, -1.75], STONE),
    ...[-2.1, 2.1].map((x) => at('block', [x, 1.4, -3.7], [0.6, 2.8, 0.7], BRICK)),
    at('decor', [1.5, 4, -3], [1, 1.6, 1], shaped('flag')),
  ],
};
