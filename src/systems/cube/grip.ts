import type { Columns } from '../../ecs/registry';
import { around } from '../../math/bounds';
import { sortList } from '../../math/sort';
import { closestOn } from '../../math/sweep';
import { dot, length, scale, subtract, type Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** A place on metal that a magnet could hold. The normal points from it to the cube's centre. */
export interface Grip {
  metal: number;
  point: Vector;
  normal: Vector;
  /** From the cube's face, in metres. */
  gap: number;
}

/** How far past its face the magnet reaches, in metres. */
const REACH = 0.5;
/** A surface this close is one that the cube has run into. It allows for a cube that arrives corner first. */
const CONTACT_DISTANCE = 0.22;
/** Two normals whose dot product is below this belong to the two sides of a corner, not to a seam. */
const CORNER_DOT = 0.5;
/** The least part of the steering that must point into a surface to choose it. */
const MIN_STEERING = 0.3;

export type GripContext = Pick<World, 'has'> & { solids: Pick<World['solids'], 'within' | 'pieces'> };

export function gripsInReach(centre: Vector, radius: number, world: GripContext): Grip[] {
  const grips: Grip[] = [];
  const box = around([centre], radius + REACH);
  const near = world.solids.within(box.low, box.high);
  for (let i = 0; i < near.length; i++) {
    const metal = near[i];
    if (!world.has(metal, 'magnetic')) continue;
    for (const piece of world.solids.pieces(metal, box)) {
      const point = closestOn(piece, centre);
      const offset = subtract(centre, point);
      const distance = length(offset);
      if (distance === 0 || distance > radius + REACH) continue;
      grips.push({ metal, point, normal: scale(offset, 1 / distance), gap: distance - radius });
    }
  }
  return sortList(grips, (a, b) => a.gap - b.gap);
}

/**
 * Picks from grips sorted nearest first: the surface already held, followed round its edges, unless the cube is
 * steered into the other side of an inside corner.
 */
export function chooseGrip(grips: readonly Grip[], held: Vector | undefined, steering: Vector): Grip | undefined {
  const current = (held && grips.find(({ normal }) => dot(normal, held) > CORNER_DOT)) ?? grips.at(0);
  if (!current) return undefined;
  const isNextSide = ({ normal, gap }: Grip): boolean =>
    gap < CONTACT_DISTANCE &&
    dot(normal, current.normal) < CORNER_DOT &&
    -dot(steering, normal) > MIN_STEERING * length(steering);
  return grips.find(isNextSide) ?? current;
}

/** Whether an entity has a magnet, and it is holding on. */
export function clings(id: number, { magnet }: Columns<'magnet'>, world: Pick<World, 'has'>): boolean {
  return world.has(id, 'magnet') && magnet.holding[id] === 1;
}
