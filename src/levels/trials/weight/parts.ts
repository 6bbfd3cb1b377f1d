// The quarry's machinery.
import { PALETTE } from '../../../components/core/materials';
import type { Condition } from '../../../ecs/condition';
import { fromTriple, mix, toTriple, type Triple } from '../../../math/vector';
import { around, at, box, every, made, shaped, type Extras, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { seeThrough } from '../../kit/garden';
import { GREEN, IRON, rod } from '../../kit/props';
import { floorBox, trail } from '../../kit/signage';
import { above, doorway, slope } from '../parts';
import { PAINTED, piles, PLANK, wall } from './place';
import { TIMBER, WATER_LEVEL } from './scenery';

/** A body with this comes back if it falls in the water, and otherwise stays where it is left. */
export const SALVAGED: Extras = { keepsake: { patience: 3600 } };

/** Sets a part off from the stone and timber round it. */
export const ORANGE = made('paint', '#c96a3a');

/** A ball that shows against water, timber and sandstone. */
export const CAST_IRON = made('steel', '#1c2026');

/** The two triangular stands of a seesaw whose plank runs along `yaw`, and its hubs. */
export function trestle([x, y, z]: Triple, yaw: number, width: number, floor = 0): Piece[] {
  const height = y - floor;
  const stands = around(0, width + 0.5).flatMap((side) => [
    at('barrier', [side, (height + 0.2) / 2, 0], [0.3, height + 0.2, 0.5]),
    at('decor', [side, (height + 0.3) / 2, 0], [0.45, height + 0.3, 2], shaped('cone', GREEN)),
    rod([side - 0.2, height, 0], [side + 0.2, height, 0], 0.75, ORANGE),
    rod([side - 0.25, height, 0], [side + 0.25, height, 0], 0.3, IRON),
  ]);
  return stand([x, floor, z], yaw, stands);
}

/** The plank of a seesaw, with painted ends. It is hinged to the deck named `quay`. */
export function plank(from: Triple, to: Triple, width: number, mass: number, joint: Extras['joint']): Piece[] {
  const along = (share: number): Triple => above(toTriple(mix(fromTriple(from), fromTriple(to), share)), 0.012);
  const look = { ...shaped('box', TIMBER), name: 'plank', body: { mass }, joint: { to: 'quay', ...joint } };
  return [
    slope('crate', from, to, width, look, 0.2),
    ...[-0.002, 0.902].map((share) =>
      slope('decor', along(share), along(share + 0.1), width + 0.03, { ...PAINTED, parent: { name: 'plank' } }, 0.23),
    ),
  ];
}

/** Chevrons that show which way a thing goes. They are not yellow, which would mark the player's way. */
export function arrows(from: Triple, to: Triple, wallYaw?: number, extras: Extras = {}): Piece[] {
  const paint = shaped('chevron', made('matte', PALETTE.charcoal, 0));
  return trail(from, to, wallYaw).map((piece) => ({ ...piece, ...paint, ...extras }));
}

/** A painted line round a yard. The flag `in bounds` holds while the named crate is at least partly inside it. */
export function yardLine(name: string, x: Span, z: Span): Piece[] {
  return [
    ...floorBox(x, z, '#e0a070'),
    box('sensor', x, [0, 4], z, {
      sensor: { sets: 'in bounds' },
      volume: { notices: 'bodies', only: name },
      cable: null,
    }),
  ];
}

/** Names a deck, so that a plank can be hinged to it and dip into it. */
export function named(name: string, [solid, ...beds]: readonly Piece[]): Piece[] {
  return [{ ...solid, name }, ...beds];
}

/** A quick door across Z that shows what is behind it. */
export function glassDoor(when: Condition, foot: Triple): Piece[] {
  const [shutter, ...frame] = doorway(when, foot, 0, [3, 3], 0.25);
  return [{ ...shutter, renderable: null, pane: { tint: PALETTE.machine, opacity: 0.4 } }, ...frame];
}

/** Metres that a bridge is hoisted: more than any machine jumps from a crate. */
const HOISTED = 2.8;

/** A bridge along `yaw` from `foot`, which hangs overhead from two gantries and is let down while `when` holds. */
export function hoistedBridge(when: Condition, foot: Triple, yaw: number, length: number): Piece[] {
  const [top, bottom] = [HOISTED + 2.6, WATER_LEVEL - 1 - foot[1]];
  const gantry = (z: number): Piece[] => [
    ...[-1.7, 1.7].flatMap((x) => [
      box('decor', around(x, 0.36), [bottom, top], around(z, 0.36), TIMBER),
      rod([x * 0.8, 0, z], [x * 0.8, top, z], 0.05, made('matte', PALETTE.cream, 0)),
    ]),
    box('decor', [-2.2, 2.2], [top - 0.2, top + 0.25], around(z, 0.5), PAINTED),
  ];
  return stand(foot, yaw, [
    box('door', [-1.45, 1.45], [HOISTED - 0.3, HOISTED], [0.03, length - 0.03], {
      ...shaped('box', PLANK),
      name: 'bridge',
      door: { when, travel: [0, -HOISTED, 0], duration: 0.8 },
    }),
    ...[-1.36, 1.36].flatMap((x) =>
      [
        box('decor', around(x, 0.12), around(HOISTED + 0.75, 0.14), [0.1, length - 0.1], PAINTED),
        ...every((length - 0.4) / 5, 0.2, length).map((z) =>
          at('decor', [x, HOISTED + 0.4, z], [0.14, 0.8, 0.14], PAINTED),
        ),
      ].map((piece) => ({ ...piece, parent: { name: 'bridge' } })),
    ),
    ...seeThrough([...gantry(0.8), ...gantry(length - 0.8)]),
  ]);
}

/** Two fans that stand in the water at `foot`, and their wind, which blows `reach` metres along `yaw`. */
export function fans(foot: Triple, yaw: number, reach: number, force: number): Piece[] {
  return stand(foot, yaw, [
    ...[-1.75, 1.75].flatMap((x) => [
      at('block', [x, 1.2, -0.4], [3.4, 3.4, 0.8], GREEN),
      rod([x, 1.2, -0.85], [x, 1.2, 0.05], 3, made('paint', '#151a20', 0)),
      ...[0.17, -0.97].map((z) =>
        at('decor', [x, 1.2, z], [2.8, 2.8, 0.2], {
          ...shaped('fan', made('paint', PALETTE.cream)),
          spin: [0, 0, 420],
        }),
      ),
    ]),
    ...piles([-3.4, 3.4], [-0.8, 0], -0.4),
    box('wind', [-3.5, 3.5], [-0.5, 4], [0, reach], { wind: { force: [0, 0, force] } }),
  ]);
}

/** A hopper on a gallows, whose post is `aside` from it. It drops a crate of `mass` kg every `period` seconds. */
export function hopper(mouth: Triple, aside: Triple, mass: number, period: number): Piece[] {
  const [x, y, z] = above(mouth, 0.8);
  const post: Triple = [x + aside[0], y, z + aside[2]];
  return seeThrough([
    at('dispenser', mouth, [1.15, 1.4, 1.15], { dispenser: { period, count: 16, masses: [mass] } }),
    rod([x, y, z], post, 0.3, TIMBER),
    rod([post[0], WATER_LEVEL - 1, post[2]], above(post, 0.4), 0.36, TIMBER),
  ]);
}

/** A masonry pier up to `top`, with a niche at `foot` that is glazed on every side but +X. */
export function showcase([x, y, z]: Triple, [width, height, depth]: Triple, top: number): Piece[] {
  const [xs, ys, zs] = [around(x, width), [y, y + height] as const, around(z, depth)];
  const glass = { pane: { tint: '#b8f0f0', opacity: 0.18 } };
  return [
    ...wall(xs, zs, y, -3),
    ...wall(xs, zs, top, ys[1]),
    box('pane', [xs[0], xs[0] + 0.1], ys, zs, glass),
    ...around(z, depth - 0.1).flatMap((side) => [
      box('pane', xs, ys, around(side, 0.1), glass),
      ...around(x, width - 0.16).map((post) => box('decor', around(post, 0.18), ys, around(side, 0.18), TIMBER)),
    ]),
  ];
}

/** A plate on a bank that falls by `drop` metres toward -X. The bank runs on past it, so that a ball comes to rest clear. */
export function slopingPlate(sets: string, [high, low]: Span, z: number, drop: number): Piece[] {
  const run = (aside: number, lift: number, end = low): [Triple, Triple] => [
    [high, drop + lift, z + aside],
    [end, (drop * (end - low)) / (high - low) + lift, z + aside],
  ];
  return [
    slope('block', ...run(0, 0), 3, PLANK, 1),
    slope('plate', ...run(0, 0.1, low + 2), 2.8, { plate: { sets, mass: 5 }, ...ORANGE }, 0.1),
    slope('block', ...run(-1.6, 0.12), 0.2, PAINTED, 1.1),
    slope('block', ...run(1.5, 0.5), 0.2, PAINTED, 1.4),
    box('block', [high, high + 0.3], [0, drop + 0.5], around(z, 3.4), PAINTED),
    box('block', [low - 0.2, low], [0, 0.38], around(z, 3.4), PAINTED),
  ];
}
