import { getVector } from '../../src/ecs/field';
import { boxOf, mayReach, solidOf } from '../../src/components/core/solid';
import { around } from '../../src/math/bounds';
import { IDENTITY, inverse, multiply, rotate, unrotate } from '../../src/math/quaternion';
import { distanceTo, type Solid } from '../../src/math/solid';
import { add, distance, length, scale, subtract, vector, ZERO, type Vector } from '../../src/math/vector';
import { turnsItself } from '../../src/rules/machine';
import type { World } from '../../src/world/world';
import { pierces, sharesPoint } from '../support/brute-force';

// Boxes and cylinders are found by looking at every one, and judged by closest points. The game uses neither way.

/** In metres. Our own sweeps are exact, and Havok lets its bodies sink in a little. */
const SWEPT_GIVE = 1e-4;
const BODY_GIVE = 0.12;

/** The colliders that are within `reach` of a point, or nearly. */
function near(world: World, self: number, point: Vector, reach: number): number[] {
  return world
    .having('collider')
    .filter(
      (id) =>
        world.solids.blocks(id, self) &&
        (world.geometryOf(id) !== undefined || mayReach(world.columns, id, point, reach)),
    )
    .filter((id) => !world.has(id, 'carried'));
}

/** Whether any part of a turned box is deeper than `give` in a solid. */
function sinksInto(box: Solid, solid: Solid, give: number): boolean {
  const centre = unrotate(box.rotation, subtract(solid.centre, box.centre));
  const rotation = multiply(inverse(box.rotation), solid.rotation);
  return sharesPoint({ centre: ZERO, half: box.half }, { ...solid, centre, rotation }, -give);
}

/** A mesh has no inside, so a box is in one when a triangle cuts a line from its centre to a corner. */
function isCut(world: World, mesh: number, box: Solid, give: number): boolean {
  const { x, y, z } = subtract(box.half, vector(give, give, give));
  const corners = [-x, x].flatMap((a) => [-y, y].flatMap((b) => [-z, z].map((c) => vector(a, b, c))));
  const ends = corners.map((corner) => add(box.centre, rotate(box.rotation, corner)));
  return world.solids.pieces(mesh, around(ends)).some((piece) => ends.some((end) => pierces(box.centre, end, piece)));
}

/** Whether the joint of `id` lets it pass through what it is held to. */
function isExempt(world: World, id: number, other: number): boolean {
  const { joint } = world.columns;
  return (
    world.has(id, 'joint') && !joint.broken[id] && !joint.collides[id] && joint.other[id] === world.serialOf(other)
  );
}

/** What an entity's box is sunk into. A character is upright, whichever way it faces. */
export function holderOf(world: World, id: number): string | undefined {
  const box = boxOf(world.columns, id);
  if (world.has(id, 'character')) box.rotation = IDENTITY;
  // What is not a box is judged by a cube that fits inside it.
  if (
    world.geometryOf(id) ||
    turnsItself(world, id) ||
    (world.has(id, 'collider') && world.columns.collider.shape[id] !== 'box')
  )
    box.half = scale(vector(1, 1, 1), Math.min(box.half.x, box.half.y, box.half.z) / 2);
  const holder = near(world, id, box.centre, length(box.half)).find((other) => {
    // Strays are not pushed, so whatever moves may overlap one.
    if (world.has(id, 'stray') && world.has(other, 'velocity')) return false;
    if (isExempt(world, id, other) || isExempt(world, other, id)) return false;
    const isSoft = world.has(id, 'body') || world.has(other, 'body');
    const give = Math.min(isSoft ? BODY_GIVE : SWEPT_GIVE, box.half.x, box.half.y, box.half.z);
    return world.geometryOf(other)
      ? isCut(world, other, box, give)
      : sinksInto(box, solidOf(world.columns, other), give);
  });
  return holder === undefined ? undefined : nameOf(world, holder);
}

/** The scenery that an entity's centre went through, on its way from `from`. */
export function crossedBy(world: World, id: number, from: Vector): string | undefined {
  const here = getVector(world.columns.position, id);
  if (distance(from, here) === 0) return undefined;
  // A scrape bends the path within a tick, so only a short step is sure to be straight.
  if (turnsItself(world, id) && distance(from, here) >= 2 && world.events.length > 0) return undefined;
  const crossed = near(world, id, here, distance(from, here)).find((other) => {
    if (world.has(other, 'velocity')) return false;
    if (!world.geometryOf(other) && distanceTo(solidOf(world.columns, other), from) === 0) return false;
    return world.solids.pieces(other, around([from, here])).some((piece) => pierces(from, here, piece));
  });
  return crossed === undefined ? undefined : nameOf(world, crossed);
}

export function placeOf(world: World, id: number): string {
  const { x, y, z } = getVector(world.columns.position, id);
  return `[${[x, y, z].map((part) => part.toFixed(2)).join(', ')}]`;
}

export function nameOf(world: World, id: number): string {
  return `${world.targetOf(id)} at ${placeOf(world, id)}`;
}
