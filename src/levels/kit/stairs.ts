import { PALETTE } from '../../components/core/materials';
import { atan2 } from '../../math/trig';
import type { Triple } from '../../math/vector';
import { around, at, box, every, made, type Extras, type Piece } from './boxes';
import { stand } from './frame';
import { IRON, rod } from './props';

/** The tallest step, and the depth of each, in metres. */
const RISE = 0.34;
const TREAD = 0.4;
const NOSING = made('marking', PALETTE.wayOn, 0);

/** For a railing that shots and cameras see through. */
export const GRILLE: Extras = { collider: { grille: true } };

export interface Flight {
  width: number;
  height: number;
  color: string;
  /** Which sides have a handrail: 1 is on the left going up. */
  rails: readonly (1 | -1)[];
}

/** Solid steps that start at `foot` and rise toward `yaw`. Each is 0.4 m deep and at most 0.34 m high. */
export function stairs(foot: Triple, yaw: number, { width, height, color, rails }: Flight): Piece[] {
  const count = Math.ceil(height / RISE);
  const run = count * TREAD;
  const steps = every(1, 1, count).flatMap((step) => {
    const [top, front] = [(height * step) / count, (step - 1) * TREAD];
    return [
      box('block', around(0, width), [0, top], [front, front + TREAD], made('paint', color, 0)),
      box('decor', around(0, width - 0.3), [top - 0.04, top + 0.012], [front - 0.012, front + 0.06], NOSING),
    ];
  });
  return stand(foot, yaw, [...steps, ...rails.flatMap((side) => handrail(side * (width / 2 - 0.08), run, height))]);
}

function handrail(x: number, run: number, height: number): Piece[] {
  const posts = Math.ceil(run / 1.6);
  const slope = Math.sqrt(run * run + height * height);
  return [
    at('barrier', [x, height / 2 + 0.55, run / 2], [0.1, 0.8, slope], { ...GRILLE, pitch: atan2(height, run) }),
    ...[0.55, 1.05].map((y) => rod([x, y, 0], [x, height + y, run], 0.09, made('paint', PALETTE.cream, 0))),
    ...every(1 / posts, 0, 1).map((share) =>
      at('decor', [x, height * share + 0.57, run * share], [0.13, 1.14, 0.13], IRON),
    ),
  ];
}
