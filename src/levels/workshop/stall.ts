import { PALETTE } from '../../components/core/materials';
import type { StockName } from '../../document/level';
import { at, every, made, shaped, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { flowerpot, LEAVES } from '../kit/garden';
import { AVENUE, label } from './plan';

/** What one stall shows. It is 6 m wide and 5 m deep, round the origin, and open toward +Z. */
export interface Stall {
  /** From left to right, as a visitor sees them. */
  shows: readonly StockName[];
  /** Shown when the player approaches. */
  caption: string;
  pieces: readonly Piece[];
}

export const COLORS = ['#e8825f', '#45a898', '#eab857', '#7f8fd6', '#e68fae'];
const SPACING = 7.2;
/** Stalls are turned this many degrees toward the entrance, so that their boards can be read on the way in. */
const TURNED = 22;
export const WHITE = made('paint', PALETTE.cream, 0.05);

function awning(color: string): Piece[] {
  return every(1, 0, 8).flatMap((stripe) => {
    const [x, cloth] = [(stripe - 4) * 0.72, made('matte', stripe % 2 ? PALETTE.cream : color, 0)];
    return [
      at('decor', [x, 4.95, -1.95], [0.72, 0.06, 1.9], { ...cloth, pitch: -20 }),
      at('decor', [x, 4.6, -1.07], [0.72, 0.04, 0.56], { ...shaped('cylinder', cloth), pitch: 90 }),
    ];
  });
}

function shell({ shows, caption }: Stall, color: string, index: number): Piece[] {
  const gap = 5.7 / shows.length;
  return [
    at('decor', [0, 0.02, 0], [6.2, 0.04, 5.2], made('wood', '#e2bf8c', 0)),
    at('block', [0, 2.5, -2.7], [6, 5, 0.3], made('plaster', color)),
    ...[-3.1, 3.1].map((x) => at('block', [x, 2.6, -2.65], [0.34, 5.2, 0.5], WHITE)),
    ...awning(color),
    ...shows.flatMap((prefab, i) =>
      label(prefab, [(i - (shows.length - 1) / 2) * gap, 3.7, -2.55], 0, shows.length > 2 ? 0.45 : 0.6),
    ),
    ...flowerpot([index % 2 ? 3 : -3, 0, 2.7], 0.7, LEAVES[index % LEAVES.length]),
    at('prompt', [0, 2, 1.5], [6, 4, 7], { prompt: { text: caption } }),
  ];
}

/** One side of the avenue: 1 is the left, and -1 the right. */
export function row(stalls: readonly Stall[], side: 1 | -1): Piece[] {
  const yaw = -side * (90 + TURNED);
  return stalls.flatMap((stall, i) =>
    stand([side * 8.2, 0, AVENUE.z[0] + 5 + i * SPACING], yaw, [
      ...shell(stall, COLORS[(i + side + 1) % COLORS.length], i),
      ...stall.pieces,
    ]),
  );
}
