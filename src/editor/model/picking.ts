import { cornersOf, type Pixel, type Projection, type Ray } from '../../camera/projection';
import { castAtMesh } from '../../math/placed-mesh';
import { normalsAt, rayDistance } from '../../math/solid';
import { addScaled, dot, scale, subtract, UP, ZERO, type Vector } from '../../math/vector';
import type { Thing, Things } from './things';

export interface Surface {
  point: Vector;
  /** It faces the ray. */
  normal: Vector;
  /** Left out for the plane at height 0. */
  thing?: Thing;
}

/** In metres. A ray that meets a plane further off is as good as parallel to it. */
const FARTHEST = 2000;

/** The nearest thing that is drawn along a ray, leaving out any that it starts inside. */
export function thingAlong(
  things: Things,
  { origin, direction }: Ray,
  counts: (thing: Thing) => boolean = () => true,
): Required<Surface> | undefined {
  let nearest: { thing: Thing; distance: number; normal?: Vector } | undefined;
  for (const thing of things.list) {
    if (!thing.isDrawn) continue;
    const toBox = rayDistance(thing.box, origin, direction);
    if (toBox >= (nearest?.distance ?? Infinity) || !counts(thing)) continue;
    const hit = thing.mesh ? castAtMesh(thing.mesh, origin, direction, FARTHEST, 0) : { distance: toBox };
    if (hit.distance > 0 && hit.distance < (nearest?.distance ?? Infinity)) nearest = { thing, ...hit };
  }
  if (!nearest) return undefined;
  const point = addScaled(origin, direction, nearest.distance);
  const normal = nearest.normal ?? normalsAt(nearest.thing.box, point)[0];
  return { thing: nearest.thing, point, normal: dot(normal, direction) > 0 ? scale(normal, -1) : normal };
}

export function onPlane({ origin, direction }: Ray, point: Vector, normal: Vector): Vector | undefined {
  const distance = dot(subtract(point, origin), normal) / dot(direction, normal);
  return distance > 0 && distance < FARTHEST ? addScaled(origin, direction, distance) : undefined;
}

/** What a thing would be put on: the nearest solid, or else the plane at height 0. */
export function surfaceAlong(things: Things, ray: Ray, without: ReadonlySet<number> = new Set()): Surface | undefined {
  const hit = thingAlong(things, ray, ({ id, components }) => components.has('collider') && !without.has(id));
  const point = hit ? undefined : onPlane(ray, ZERO, UP);
  return hit ?? (point && { point, normal: UP });
}

/** How far along a line the point is that a ray passes nearest to. Undefined if the two are nearly parallel. */
export function alongLine({ origin, direction }: Ray, point: Vector, way: Vector): number | undefined {
  const [cosine, offset] = [dot(direction, way), subtract(origin, point)];
  const sineSquared = 1 - cosine * cosine;
  return sineSquared < 1e-3 ? undefined : (dot(offset, way) - cosine * dot(offset, direction)) / sineSquared;
}

/** The things that lie wholly within a rectangle of the picture, so that the floor under them is left out. */
export function thingsWithin(things: Things, projection: Projection, a: Pixel, b: Pixel): Thing[] {
  const isInside = (point: Vector): boolean => {
    const at = projection.pixelOf(point);
    return at !== undefined && (at.x - a.x) * (at.x - b.x) <= 0 && (at.y - a.y) * (at.y - b.y) <= 0;
  };
  return things.list.filter(({ box, isDrawn }) => isInside(box.centre) && (!isDrawn || cornersOf(box).every(isInside)));
}
