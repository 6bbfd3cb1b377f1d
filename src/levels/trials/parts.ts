// The parts that every set uses. A `foot` is the point of the floor that a part stands on.
import { PALETTE } from '../../components/core/materials';
import type { StockName } from '../../document/level';
import type { Condition } from '../../ecs/condition';
import { pitchOf, yawOf } from '../../math/heading';
import { fromAngles, rotate } from '../../math/quaternion';
import { addScaled, fromTriple, length, mix, subtract, toTriple, UP, type Triple } from '../../math/vector';
import { STOCK_RULES } from '../../mechanics/stock';
import { GRAVITY } from '../../physics/gravity';
import { at, made, shaped, type Extras, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { IRON } from '../kit/props';

export function above([x, y, z]: Triple, height: number): Triple {
  return [x, y + height, z];
}

/** Stands a thing on the floor. */
export function put(prefab: StockName, foot: Triple, extras: Extras = {}): Piece {
  const height = (extras.size ?? STOCK_RULES.prefabs.get(prefab)?.size)?.[1] ?? 1;
  return { prefab, position: above(foot, height / 2), ...extras };
}

/** An empty machine, named for its prefab unless `extras` names it. */
export function parked(prefab: StockName, foot: Triple, extras: Extras = {}): Piece {
  return put(prefab, foot, { name: prefab, player: { parked: true }, ...extras });
}

export function crate(name: string, foot: Triple, mass = 10, extras: Extras = {}): Piece {
  return put('crate', foot, { name, body: { mass }, ...extras });
}

export function plate(sets: string, foot: Triple, mass = 5, extras: Extras = {}): Piece {
  return put('plate', foot, { plate: { sets, mass }, ...extras });
}

/** A launcher whose throw rises `rise` metres above the higher end, and comes down on `landing`. */
export function launcher(foot: Triple, landing: Triple, rise: number, when: Condition = []): Piece {
  const top = Math.max(foot[1], landing[1]) + rise;
  const [up, down] = [foot, landing].map(([, y]) => Math.sqrt((2 * (top - y)) / GRAVITY));
  const pace = (axis: number): number => (landing[axis] - foot[axis]) / (up + down);
  return put('launcher', foot, { launcher: { velocity: [pace(0), up * GRAVITY, pace(2)], when } });
}

/** A slab whose top runs along its middle line between two points. */
export function slope(
  prefab: StockName,
  from: Triple,
  to: Triple,
  width: number,
  extras: Extras = {},
  thickness = 0.4,
): Piece {
  const [start, end] = [fromTriple(from), fromTriple(to)];
  const way = subtract(end, start);
  const [yaw, pitch] = [yawOf(way), pitchOf(way)];
  const centre = addScaled(mix(start, end, 0.5), rotate(fromAngles(yaw, pitch), UP), -thickness / 2);
  return at(prefab, toTriple(centre), [width, thickness, length(way)], { yaw, pitch, ...extras });
}

/** A framed door that is passed through along `yaw`, and sinks into the floor while `when` holds. Leave 0.3 m round it for the frame. */
export function doorway(when: Condition, foot: Triple, yaw = 0, [width, height] = [3, 3], duration = 0.5): Piece[] {
  return stand(foot, yaw, [
    at('door', [0, height / 2, 0], [width, height, 0.3], {
      yaw: 180,
      door: { when, duration, travel: [0, -height - 0.02, 0] },
    }),
    ...[-1, 1].map((side) => at('block', [(side * (width + 0.3)) / 2, height / 2, 0], [0.3, height, 0.8], IRON)),
    at('block', [0, height + 0.15, 0], [width + 0.6, 0.3, 0.8], IRON),
  ]);
}

/** The goal, on a lit pad under a beam that shows from afar. */
export function exit(foot: Triple): Piece[] {
  return [
    put('goal', foot, { name: 'goal' }),
    at('decor', above(foot, 0.02), [2.6, 0.04, 2.6], shaped('cylinder', made('marking', PALETTE.wayOn))),
    at('decor', above(foot, 0.03), [2.1, 0.06, 2.1], shaped('cylinder', IRON)),
    { prefab: 'spotlight', position: above(foot, 7), spotlight: { angle: 22, range: 9 } },
    { prefab: 'lamp', position: above(foot, 1.5), lamp: { color: PALETTE.wayOn, range: 5 } },
  ];
}

/** Names a control while the player is near a point, and `when` holds. */
export function prompt(text: string, foot: Triple, when: Condition = [], reach = 3): Piece {
  return put('prompt', foot, { size: [reach * 2, 4, reach * 2], prompt: { text }, volume: { when } });
}
