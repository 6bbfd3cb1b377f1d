import { cornersOf } from '../../camera/projection';
import type { PlacementId } from '../../document/document';
import type { Edit } from '../../document/edits';
import { round, roundTriple } from '../../document/numbers';
import { around, type Bounds } from '../../math/bounds';
import { headingOf, toAngles } from '../../math/heading';
import { fromAngles, IDENTITY, isUnturned, multiply, rotate, unrotate, type Quaternion } from '../../math/quaternion';
import {
  add,
  addScaled,
  fromTriple,
  mix,
  scale,
  subtract,
  toTriple,
  vector,
  ZERO,
  type Triple,
  type Vector,
} from '../../math/vector';
import type { Rules } from '../../rules/mechanic';
import type { Placement } from '../../world/prefab';
import { replacing, rewrite, withKeys } from './fields';
import type { Thing, Things } from './things';

/** A turn about a pivot, and then a shift. */
export interface Move {
  turn?: Quaternion;
  pivot?: Vector;
  shift?: Vector;
}

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];
/** In metres. */
export const THINNEST = 0.02;

export function unitAlong(axis: Axis, side = 1): Vector {
  return { ...ZERO, [axis]: side };
}

export function tidy(point: Vector): Triple {
  return roundTriple(toTriple(point));
}

/** A `step` of 0 leaves it as it is. */
export function snap(value: number, step: number): number {
  return step > 0 ? Math.round(value / step) * step : value;
}

export function boundsOf(things: readonly Thing[]): Bounds {
  return around(things.flatMap(({ box }) => cornersOf(box)));
}

export function centreOf(things: readonly Thing[]): Vector {
  const { low, high } = boundsOf(things);
  return mix(low, high, 0.5);
}

/** The middle of their base. */
export function footOf(things: readonly Thing[]): Vector {
  const { low, high } = boundsOf(things);
  return vector((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
}

/** These, and all that is attached to them. A parent always comes before its children. */
export function withChildren(things: Things, ids: Iterable<PlacementId>): Thing[] {
  const [wanted, names] = [new Set(ids), new Set<string | undefined>()];
  return things.list.filter(({ id, values: { name, parent } }) => {
    const isIncluded = wanted.has(id) || (parent?.name !== undefined && names.has(parent.name));
    if (isIncluded) names.add(name);
    return isIncluded;
  });
}

/** Which way it faces. A machine's box may stay upright, and its pitch is only its view. */
export function facingOf({ components, values, box }: Thing): Quaternion {
  return components.has('player') ? fromAngles(values.yaw ?? 0) : box.rotation;
}

function withFacing(placement: Placement, { components, values, prefab }: Thing, facing: Quaternion): Placement {
  const { x, y, z, w } = facing;
  if (values.rotation) return { ...placement, rotation: [x, y, z, w] };
  const angles = roundTriple(toAngles(facing));
  const names = components.has('player') ? (['yaw'] as const) : (['yaw', 'pitch', 'roll'] as const);
  const own = names.map((name, i) => [name, angles[i] === (prefab[name] ?? 0) ? undefined : angles[i]] as const);
  return withKeys(placement, Object.fromEntries(own));
}

/** Its pivots, travels and throws go with it. */
export function moved(thing: Thing, rules: Rules, { turn = IDENTITY, pivot = ZERO, shift = ZERO }: Move): Placement {
  const isTurned = !isUnturned(turn);
  const carry = (point: Triple): Triple =>
    tidy(add(add(pivot, rotate(turn, subtract(fromTriple(point), pivot))), shift));
  const placement = rewrite(thing, rules, (meaning, value) => {
    if (meaning === 'point') return carry(value as Triple);
    if (!isTurned) return value;
    if (meaning === 'yaw') return round(headingOf(multiply(turn, fromAngles(value as number))));
    const isMotion = meaning === 'motion' || meaning === 'travel';
    const turns = meaning === 'direction' || (isMotion && !thing.values.parent);
    return turns ? tidy(rotate(turn, fromTriple(value as Triple))) : value;
  });
  const placed = { ...placement, position: carry(thing.values.position) };
  return isTurned ? withFacing(placed, thing, multiply(turn, facingOf(thing))) : placed;
}

export function moving(things: Things, ids: Iterable<PlacementId>, move: Move): Edit[] {
  return withChildren(things, ids).flatMap((thing) => replacing(thing, moved(thing, things.rules, move)));
}

export function sizeOf({ values, box }: Thing): Vector {
  return values.size ? fromTriple(values.size) : scale(box.half, 2);
}

/** Pushes one face out by `metres`, while the opposite one stays. `axis` is the thing's own, and `side` is 1 or -1. */
export function resized(thing: Thing, axis: Axis, side: number, metres: number): Placement {
  const { centre, rotation, half } = thing.box;
  const size = sizeOf(thing);
  const grown = Math.max(THINNEST, size[axis] + metres);
  // A model's position is its file's origin, which need not be its middle.
  const origin = unrotate(rotation, subtract(fromTriple(thing.values.position), centre));
  const fromFixedFace = origin[axis] + side * half[axis];
  const shift = fromFixedFace * (grown / size[axis] - 1);
  return {
    ...thing.placement,
    position: tidy(addScaled(fromTriple(thing.values.position), rotate(rotation, unitAlong(axis)), shift)),
    size: tidy({ ...size, [axis]: grown }),
  };
}

/** The thing's own axis and side that face most nearly this way. */
export function faceToward({ box }: Thing, way: Vector): { axis: Axis; side: number } {
  const local = unrotate(box.rotation, way);
  const axis = AXES.reduce((a, b) => (Math.abs(local[b]) > Math.abs(local[a]) ? b : a));
  return { axis, side: local[axis] < 0 ? -1 : 1 };
}

/** Pushes out the face of each thing that looks this way. */
export function resizing(things: readonly Thing[], way: Vector, metres: number): Edit[] {
  return things.flatMap((thing) => {
    const { axis, side } = faceToward(thing, way);
    return metres === 0 ? [] : replacing(thing, resized(thing, axis, side, metres));
  });
}
