import { peekBox, type Placed } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { beyond, overlapsBox } from '../../math/solid';
import { sweep } from '../../math/sweep';
import { length, subtract, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { rootOf } from './attachment';
import { forEachPair } from './pairs';

export type TouchContext = Pick<World, 'has' | 'trait' | 'motion' | 'geometryOf' | 'survivor' | 'columns'> & {
  solids: Pick<World['solids'], 'outline' | 'peek' | 'box'>;
};

/** A margin for rounding in the quick test, in metres. */
export const EPSILON = 0.01;

/** How far a body or a machine has moved in this tick. */
export function travelOf(id: number, world: TouchContext): Vector {
  const swept = world.trait(id, 'swept');
  return swept ? getVector(swept.moved, id) : world.motion.travel(id);
}

/** No more than the distance from a zone's box to a thing's position, in metres. Negative inside. */
export function gapTo(
  zone: number,
  thing: number,
  { position }: Columns<'position'>,
  { solids }: Pick<TouchContext, 'solids'>,
): number {
  return beyond(solids.box(zone), peekVector(position, thing));
}

/** Whether a thing touches a zone's box, grown by `margin` metres, or went right through it in this tick. */
export function touches(zone: number, thing: number, margin: number, world: TouchContext): boolean {
  const space = peekBox(world.columns, zone, margin);
  const outline = world.solids.peek(thing);
  if (overlapsBox(outline, space)) return true;
  const least = Math.min(outline.half.x, outline.half.y, outline.half.z);
  const back = subtract(world.motion.travel(zone), travelOf(thing, world));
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
  forEachPair(zones, things, columns, world, margin, (zone, thing, reach) => {
    const gap = gapTo(zone, thing, columns, world);
    if (gap > reach + EPSILON) return;
    if (rootOf(zone, world.columns, world) === thing && !world.has(thing, 'player')) return;
    if ((gap < margin && !world.geometryOf(thing)) || touches(zone, thing, margin, world)) visit(zone, thing);
  });
}
