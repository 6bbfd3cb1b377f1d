import { PALETTE } from '../../components/core/materials';
import { atan2 } from '../../math/trig';
import { at, box, extent, made, middle, type Extras, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { flowerpot, LEAVES } from '../kit/garden';
import { board, stencil } from '../kit/signage';
import { YARD } from './plan';
import { COLORS, WHITE } from './stall';

/** What one plot of the yard shows. It is 9 m wide and 8 m deep, round the origin, and open toward +Z. */
export interface Plot {
  /** The prefabs or kinds of joint on its boards, from left to right. */
  shows: readonly string[];
  /** Shown when the player approaches. */
  caption: string;
  pieces: readonly Piece[];
  /** Metres further from the avenue than the rest, along its own depth. */
  setBack?: number;
}

const SPACING = 10;
/** Plots are turned this many degrees toward the entrance, as the stalls are. */
const TURNED = 14;
export const STONE = made('plaster', '#e6d3b0', 0.06);
export const BEAM = made('paint', PALETTE.machine, 0.08);

/** Solid, unlike the paving, so that cables and brackets have something to be fixed to. */
export function floor(x: Span, z: Span): Piece {
  return box('block', x, [-0.2, 0], z, made('concrete', '#8f9a8c', 0));
}

/** A slope along X, whose top runs between these heights. */
export function ramp(x: Span, [from, to]: Span, z: Span, look: Extras = STONE): Piece {
  const [run, rise, thickness] = [x[1] - x[0], to - from, 0.3];
  const long = Math.sqrt(run * run + rise * rise);
  const under = thickness / 2 / long;
  return at(
    'block',
    [middle(x) + rise * under, (from + to) / 2 - run * under, middle(z)],
    [long, thickness, extent(z)],
    {
      ...look,
      roll: atan2(rise, run),
    },
  );
}

/** Two posts and a beam, whose underside is at `height`. */
export function gantry(x: Span, height: number, z: number): Piece[] {
  return [
    ...x.flatMap((post) => [
      at('block', [post, height / 2, z], [0.34, height, 0.34], BEAM),
      at('block', [post, 0.15, z], [0.7, 0.3, 0.7], STONE),
    ]),
    at('block', [middle(x), height + 0.2, z], [extent(x) + 0.8, 0.4, 0.44], BEAM),
  ];
}

function shell({ shows, caption }: Plot, color: string, index: number): Piece[] {
  return [
    floor([-4.6, 4.6], [-4.1, 4.1]),
    at('block', [0, 2.3, -4.2], [9, 4.6, 0.3], made('plaster', color)),
    box('block', [-4.75, 4.75], [4.6, 4.85], [-4.5, -3.9], WHITE),
    ...[-4.55, 4.55].map((x) => at('block', [x, 2.3, -4.2], [0.34, 4.6, 0.5], WHITE)),
    ...shows.flatMap((name, i) => {
      const [x, width] = [((i - (shows.length - 1) / 2) * 8.4) / shows.length, 1 + name.length * 0.3];
      return [
        ...board(name, [x, 5.3, -4.2], 0, [width, 0.9]),
        stencil(name, [x, 0.01, 3.65], 0, [width, 0.7], PALETTE.charcoal, 90),
      ];
    }),
    ...flowerpot([index % 2 ? 4.4 : -4.4, 0, 4.1], 0.7, LEAVES[index % LEAVES.length]),
    at('prompt', [0, 3, 1], [9, 6, 10], { prompt: { text: caption } }),
  ];
}

/** One side of the yard: 1 is toward +X. */
export function plots(row: readonly Plot[], side: 1 | -1): Piece[] {
  return row.flatMap((plot, i) =>
    stand(
      [side * (9.7 + (plot.setBack ?? 0)), 0, YARD.z[1] - 7 - i * SPACING - (plot.setBack ?? 0) / 4],
      -side * (90 - TURNED),
      [...shell(plot, COLORS[(i + side + 3) % COLORS.length], i), ...plot.pieces],
    ),
  );
}
