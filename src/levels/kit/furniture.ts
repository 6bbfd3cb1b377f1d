import { PALETTE } from '../../components/core/materials';
import { Random } from '../../math/random';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Piece } from './boxes';
import { stand } from './frame';
import { CREAM, IRON, rod } from './props';
import { stencil } from './signage';

// Each of these has its back, or else its centre, at `position`, and faces `yaw`.

const DARK = made('paint', PALETTE.charcoal, 0);
const PALE = made('paint', PALETTE.cream, 0);
const TOP = made('wood', '#e0a560', 0.05);
const GOODS = ['#f0b45a', '#e98a6b', '#7fd1b0', '#f6ecd9', '#b79be0'];
export const SCREEN_GLOW = '#4fe3d0';

/** A desk with a terminal, a mug and a chair. Whoever sits at it is on its +Z side. */
export function desk(position: Triple, yaw: number, color: string): Piece[] {
  const trim = made('paint', color, 0.1);
  return stand(position, yaw, [
    box('block', [-1.15, 1.15], [0.78, 0.92], [-0.55, 0.55], TOP),
    ...[-0.8, 0.8].map((x) => box('block', around(x, 0.56), [0, 0.78], [-0.48, 0.48], made('paint', PALETTE.cream))),
    at('decor', [0.8, 0.58, 0.49], [0.26, 0.06, 0.04], DARK),
    at('decor', [-0.1, 1.26, -0.15], [0.8, 0.66, 0.55], CREAM),
    at('decor', [-0.1, 1.28, 0.125], [0.58, 0.42, 0.02], made('glow', '#2aa898', 0)),
    at('decor', [-0.1, 0.95, 0.34], [0.66, 0.05, 0.22], DARK),
    rod([0.75, 0.92, 0.15], [0.75, 1.1, 0.15], 0.15, made('paint', '#e98a6b', 0)),
    at('decor', [0, 0.52, 0.95], [0.62, 0.16, 0.6], trim),
    at('decor', [0, 0.92, 1.24], [0.6, 0.6, 0.14], trim),
    at('decor', [0, 0.23, 0.95], [0.55, 0.46, 0.55], shaped('cone', DARK)),
  ]);
}

/** A row of lockers, each 0.75 m wide and 2.4 m high. */
export function lockers(position: Triple, yaw: number, count: number, color: string): Piece[] {
  const half = count * 0.375;
  return stand(position, yaw, [
    box('block', [-half, half], [0, 2.4], [0, 0.66], IRON),
    ...every(0.75, 0.375 - half, half).flatMap((x) => [
      box('decor', around(x, 0.66), [0.2, 2.3], [0.66, 0.71], made('paint', color, 0)),
      at('decor', [x, 2, 0.715], [0.4, 0.12, 0.02], DARK),
      at('decor', [x + 0.2, 1.2, 0.73], [0.07, 0.26, 0.05], PALE),
    ]),
  ]);
}

export function filingCabinet(position: Triple, yaw: number, color: string): Piece[] {
  return stand(position, yaw, [
    box('block', [-0.42, 0.42], [0, 1.6], [0, 0.75], made('paint', color, 0.06)),
    ...[0.32, 0.8, 1.28].flatMap((y) => [
      at('decor', [0, y, 0.76], [0.68, 0.4, 0.04], PALE),
      at('decor', [0, y + 0.05, 0.79], [0.28, 0.06, 0.04], DARK),
    ]),
  ]);
}

export function plant(position: Triple): Piece[] {
  return stand(position, 0, [
    at('block', [0, 0.3, 0], [0.7, 0.6, 0.7], { ...made('paint', '#c47a58', 0.08), collider: { shape: 'cylinder' } }),
    at('decor', [0, 1.35, 0], [1.15, 1.7, 1.15], shaped('tree', made('matte', '#5fae62'))),
  ]);
}

export function bench(position: Triple, yaw: number, color: string): Piece[] {
  const cushion = made('matte', color, 0.12);
  return stand(position, yaw, [
    box('block', [-1.3, 1.3], [0.2, 0.55], [0.1, 0.95], cushion),
    box('decor', [-1.3, 1.3], [0.5, 1.15], [0.02, 0.32], cushion),
    ...[-1.38, 1.38].map((x) => box('decor', around(x, 0.2), [0, 0.8], [0, 0.98], TOP)),
  ]);
}

export function vendingMachine(position: Triple, yaw: number, color: string, text: string): Piece[] {
  return stand(position, yaw, [
    box('block', [-0.8, 0.8], [0, 2.5], [0, 0.95], made('paint', color, 0.14)),
    box('decor', [-0.62, 0.28], [0.8, 1.95], [0.94, 0.965], made('glow', '#9fc4bc', 0)),
    ...[1.1, 1.62].flatMap((y, row) =>
      [-0.45, -0.17, 0.11].map((x, i) =>
        at('block', [x, y, 0.98], [0.2, 0.36, 0.06], made('paint', GOODS[(row * 2 + i) % 5], 0)),
      ),
    ),
    box('decor', [0.38, 0.64], [1.1, 1.9], [0.94, 0.97], DARK),
    box('decor', [-0.55, 0.55], [0.28, 0.58], [0.94, 0.97], DARK),
    stencil(text, [0, 2.18, 0.96], 0, [1.2, 0.34], PALETTE.cream),
    { prefab: 'lamp', position: [0, 1.3, 1.7], lamp: { color: '#bfffee', intensity: 0.7, range: 4 } },
  ]);
}

/** Shelves of boxes, 3 m high and 0.9 m deep, that can be seen from both sides. */
export function shelves(position: Triple, yaw: number, width: number, seed: number): Piece[] {
  const random = new Random(seed);
  const half = width / 2;
  const carton = (x: number, y: number): Piece => {
    const height = random.between(0.45, 0.72);
    return at(
      'decor',
      [x, y + height / 2, 0],
      [random.between(0.8, 1.3), height, 0.74],
      made('card', GOODS[random.below(4)], 0),
    );
  };
  return stand(position, yaw, [
    box('barrier', [-half, half], [0, 3], [-0.45, 0.45], { collider: { opaque: true } }),
    box('decor', [-half, half], [0, 3], [-0.03, 0.03], DARK),
    ...[0.06 - half, half - 0.06].map((x) => box('decor', around(x, 0.14), [0, 3.05], [-0.47, 0.47], DARK)),
    ...[0.2, 1.12, 2.04, 2.96].map((y) =>
      box('decor', [-half, half], [y - 0.08, y], [-0.45, 0.45], made('wood', '#e0a560', 0)),
    ),
    ...[0.2, 1.12, 2.04].flatMap((y) => every(1.7, 0.8 - half, half - 0.7).map((x) => carton(x, y))),
  ]);
}

/** A packing case that is too heavy to move. */
export function packingCase([x, y, z]: Triple, side: number, yaw = 0): Piece {
  return at('block', [x, y + side / 2, z], [side, side, side], { ...shaped('crate', made('wood', '#b98a58')), yaw });
}

export function pillar(x: number, z: number, height: number, color: string): Piece[] {
  return [
    box('block', around(x, 1.3), [0, height], around(z, 1.3), made('plaster', '#ecdfc8', 0.1)),
    box('decor', around(x, 1.42), [0, 1.2], around(z, 1.42), made('paint', color, 0.08)),
    box('decor', around(x, 1.6), [height - 0.6, height], around(z, 1.6), made('paint', color, 0.08)),
  ];
}

export function rug(position: Triple, width: number, depth: number, color: string): Piece[] {
  return stand(position, 0, [
    at('decor', [0, 0.004, 0], [width, 0.008, depth], made('matte', PALETTE.cream, 0)),
    at('decor', [0, 0.008, 0], [width - 0.3, 0.016, depth - 0.3], made('matte', color, 0)),
  ]);
}

export function noticeBoard(position: Triple, yaw: number): Piece[] {
  return stand(position, yaw, [
    at('decor', [0, 0, 0.03], [2.3, 1.3, 0.06], DARK),
    at('decor', [0, 0, 0.05], [2.14, 1.14, 0.06], made('card', '#c9955c', 0)),
    ...[-0.72, -0.2, 0.3, 0.76].map((x, i) =>
      at('decor', [x, i % 2 ? 0.16 : -0.12, 0.085], [0.38, 0.52, 0.01], {
        ...made('matte', GOODS[i + 1], 0),
        roll: 7 - i * 5,
      }),
    ),
  ]);
}
