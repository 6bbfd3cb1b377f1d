import type { Placed } from '../../components/core/solid';
import { getLength, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { beyond, grown, overlapsBox } from '../../math/solid';
import { sweep } from '../../math/sweep';
import { assign, distance, length, subtract, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { rootOf } from './attachment';
import { forEachPair } from './pairs';

export type TouchContext = Pick<World, 'has' | 'trait' | 'motion' | 'geometryOf' | 'survivor' | 'columns'> & {
  solids: Pick<World['solids'], 'outline' | 'box'>;
};

/** A margin for rounding in the quick test, in metres. */
const EPSILON = 0.01;
/** Reused by `forEachTouch`. */
const POINT = vector();

/** How far a body or a machine has moved in this tick. */
export function travelOf(id: number, world: TouchContext): Vector {
  const swept = world.trait(id, 'swept');
  return swept ? getVector(swept.moved, id) : world.motion.travel(id);
}

/** The length of `travelOf`. */
export function distanceGone(id: number, world: TouchContext): number {
  const moved = world.trait(id, 'swept')?.moved;
  return moved ? getLength(moved, id) : world.motion.distance(id);
}

/** Whether a thing touches a zone's box, grown by `margin` metres, or went right through it in this tick. */
export function touches(zone: number, thing: number, margin: number, world: TouchContext): boolean {
  const box = world.solids.box(zone);
  const space = margin === 0 ? box : grown(box, margin);
  const outline = world.solids.outline(thing);
  if (overlapsBox(outline, space)) return true;
  const back = subtract(world.motion.travel(zone), travelOf(thing, world));
  const least = Math.min(outline.half.x, outline.half.y, outline.half.z);
  if (length(back) <= least) return false;
  // A swept box cannot rotate, so a thing that can is swept as an equal-sided box at its centre.
  const side = outline.shape === 'sphere' ? least * Math.SQRT1_2 : least;
  const core = world.has(thing, 'upright') ? outline : { centre: outline.centre, half: vector(side, side, side) };
  return sweep(core, back, space) !== undefined;
}

/**
 * Visits each pair of a zone and a thing that touched it in this tick, at whatever speed either moves. A zone leaves out
 * the loose body that it rides on, which it always touches.
 */
export function forEachTouch(
  zones: Ids,
  things: Ids,
  columns: Columns<Placed>,
  world: TouchContext,
  visit: (zone: number, thing: number) => void,
  margin = 0,
): void {
  const { x, y, z } = columns.position;
  const reachOf = (id: number): number => {
    // A model need not be centred on its position.
    const offset = world.geometryOf(id) && distance(world.solids.outline(id).centre, getVector(columns.position, id));
    return distanceGone(id, world) + margin + (offset ?? 0);
  };
  forEachPair(zones, things, columns, world.motion, reachOf, (zone, thing, reach) => {
    const gap = beyond(world.solids.box(zone), assign(POINT, x[thing], y[thing], z[thing]));
    if (gap > reach + EPSILON) return;
    if (rootOf(zone, world.columns, world) === thing && !world.has(thing, 'player')) return;
    if ((gap < margin && !world.geometryOf(thing)) || touches(zone, thing, margin, world)) visit(zone, thing);
  });
}
