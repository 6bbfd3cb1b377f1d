// The quarry's machinery.
import { PALETTE } from '../../../components/core/materials';
import type { Condition } from '../../../ecs/condition';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, middle, shaped, type Extras, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { seeThrough } from '../../kit/garden';
import { GREEN, IRON, rod } from '../../kit/props';
import { above, doorway, slope } from '../parts';
import { PAINTED, piles, PLANK } from './place';
import { TIMBER, WATER_LEVEL } from './scenery';

/** A body with this comes back if it falls in the water, and otherwise stays where it is left. */
export const SALVAGED: Extras = { keepsake: { patience: 3600 } };

/** Sets a part off from the stone and timber round it. */
export const ORANGE = made('paint', '#c96a3a');

/** The two stands of a seesaw whose plank runs along `yaw`. */
export function trestle([x, y, z]: Triple, yaw: number, width: number, floor = 0): Piece[] {
  const height = y - floor + 0.2;
  const stands = [-1, 1].flatMap((side) => [
    at('block', [side * (width / 2 + 0.25), height / 2, 0], [0.3, height, 0.5], GREEN),
    at('decor', [side * (width / 2 + 0.25), 0.1, 0], [0.45, 0.2, 1.1], IRON),
  ]);
  return stand([x, floor, z], yaw, stands);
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
      at('decor', [x * 0.8, HOISTED + 0.5, z], [0.12, 1.2, 0.12], { ...IRON, parent: { name: 'bridge' } }),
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
    ...seeThrough([...gantry(0.8), ...gantry(length - 0.8)]),
  ]);
}

/** Two fans that stand in the water at `foot`, and their wind, which blows `reach` metres along `yaw`. */
export function fans(foot: Triple, yaw: number, reach: number, force: number): Piece[] {
  return stand(foot, yaw, [
    ...[-1.75, 1.75].flatMap((x) => [
      at('block', [x, 1.2, -0.4], [3.4, 3.4, 0.8], GREEN),
      rod([x, 1.2, 0], [x, 1.2, 0.05], 3, made('paint', '#151a20', 0)),
      at('decor', [x, 1.2, 0.17], [2.8, 2.8, 0.2], {
        ...shaped('fan', made('paint', PALETTE.cream)),
        spin: [0, 0, 420],
      }),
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

/** A timber run for a ball, along X at `z`, from one height to another. */
export function chute(x: Span, y: Span, z: number): Piece[] {
  const run = (aside: number, lift: number): [Triple, Triple] => [
    [x[0], y[0] + lift, z + aside],
    [x[1], y[1] + lift, z + aside],
  ];
  return [
    slope('block', ...run(0, 0), 1.5, PLANK, 0.2),
    ...[-0.75, 0.75].map((aside) => slope('block', ...run(aside, 0.5), 0.14, PAINTED, 0.3)),
    box('decor', around(middle(x), 0.3), [middle(y) - 0.45, middle(y) - 0.2], around(z, 2.2), TIMBER),
    box('decor', around(middle(x), 0.3), [WATER_LEVEL - 1, middle(y) + 0.5], around(z + 1, 0.3), TIMBER),
  ];
}
