import { sweep, TOUCHING, type Box, type Convex } from '../../math/sweep';
import {
  addScaled,
  alongPlane,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { GROUND_NORMAL } from './surfaces';

export interface Obstacle {
  id: number;
  solid: Convex;
  /** A rigid body, which can be pushed aside. */
  loose?: boolean;
}

export interface Bump {
  id: number;
  normal: Vector;
}

/** Where a move ended, and what it ran into on the way. */
export interface Moved {
  centre: Vector;
  bumps: Bump[];
}

/** A floor and two walls stop a box, so one more try than that is enough. */
const MAX_BUMPS = 4;
/** A shoved box slides along a wall up to 60 degrees off its way: this is the square of that cosine. */
const MIN_SLIDE_COS_SQUARED = 0.25;

export function isGround({ normal }: Bump): boolean {
  return normal.y > GROUND_NORMAL;
}

/** Moves in a straight line as far as the first obstacle. */
export function advance(
  box: Box,
  delta: Vector,
  obstacles: readonly Obstacle[],
): { centre: Vector; time: number; bump?: Bump } {
  let time = 1;
  let bump: Bump | undefined;
  for (let i = 0; i < obstacles.length; i++) {
    const { id, solid } = obstacles[i];
    const hit = sweep(box, delta, solid);
    if (!hit || (bump && (hit.time > time || (hit.time === time && hit.normal.y <= bump.normal.y)))) continue;
    time = hit.time;
    bump = { id, normal: hit.normal };
  }
  return { centre: addScaled(box.centre, delta, time), time, bump };
}

/** Projects a motion so that it enters none of these planes: along one, along the crease of two, or to zero. */
export function deflect(motion: Vector, normals: readonly Vector[]): Vector {
  if (normals.length === 0) return motion;
  const isFree = (way: Vector): boolean => normals.every((normal) => dot(way, normal) >= -1e-12 * (1 + length(way)));
  if (isFree(motion)) return motion;
  const creases = normals.flatMap((a, i) => normals.slice(0, i).map((b) => normalize(cross(a, b))));
  const ways = [
    ...normals.filter((normal) => dot(motion, normal) < 0).map((normal) => alongPlane(motion, normal)),
    ...creases.map((crease) => scale(crease, dot(motion, crease))),
  ];
  return ways.find(isFree) ?? ZERO;
}

/** Whether a face looks upward, but is too steep to stand on. */
export function isSteep(normal: Vector): boolean {
  return normal.y > 1e-6 && normal.y <= GROUND_NORMAL;
}

/** The vertical wall that a face counts as. */
export function asWall(normal: Vector): Vector {
  return normalize(alongPlane(normal, UP));
}

/** Like `deflect`, but a steep face turns none of the motion upward. It can still be slid down. */
export function deflectFalling(motion: Vector, normals: readonly Vector[]): Vector {
  return deflect(deflect(motion, normals.filter(isSteep).map(asWall)), normals);
}

/** Whether these faces together hold a thing up as ground would: where they meet is no steeper than ground. */
export function isWedged(normals: readonly Vector[]): boolean {
  return -deflect(scale(UP, -1), normals).y < 1 - GROUND_NORMAL * GROUND_NORMAL;
}

/** Whether a thing that is pushed along a unit `way` slides along these walls, rather than sticking. */
export function canSlide(way: Vector, walls: readonly Vector[]): boolean {
  return dot(deflect(way, walls), way) >= MIN_SLIDE_COS_SQUARED;
}

/** How a box meets a steep face: as any other, as a wall, or as a wall that it slides down. */
export type Gait = 'free' | 'walking' | 'falling';

/** Moves by `delta`, sliding along whatever is met. */
export function slide(box: Box, delta: Vector, obstacles: readonly Obstacle[], gait: Gait = 'free'): Moved {
  const bumps: Bump[] = [];
  const planes: Vector[] = [];
  let { centre } = box;
  for (let left = delta, share = 1; bumps.length < MAX_BUMPS && length(left) > 1e-12;) {
    const step = advance({ centre, half: box.half }, left, obstacles);
    centre = step.centre;
    if (!step.bump) break;
    const { normal } = step.bump;
    bumps.push(step.bump);
    planes.push(gait === 'walking' && isSteep(normal) ? asWall(normal) : normal);
    share *= 1 - step.time;
    // Deflects the original motion rather than the last slide, which would run up the far wall of a wide corner.
    left = (gait === 'falling' ? deflectFalling : deflect)(scale(delta, share), planes);
  }
  return { centre, bumps };
}

/** Carries a move on down to the ground, if there is any within `drop`. */
function settle(
  { centre, bumps }: Moved,
  half: Vector,
  drop: number,
  obstacles: readonly Obstacle[],
): Moved | undefined {
  const landing = advance({ centre, half }, vector(0, -drop - 2 * TOUCHING, 0), obstacles);
  return landing.bump && isGround(landing.bump)
    ? { centre: landing.centre, bumps: bumps.concat([landing.bump]) }
    : undefined;
}

function progress({ centre }: Moved, from: Box, delta: Vector): number {
  return dot(subtract(centre, from.centre), delta);
}

/** Walks by `delta`: up anything no higher than `stepHeight`, and down as far to stay on the ground. */
export function walk(box: Box, delta: Vector, obstacles: readonly Obstacle[], stepHeight: number): Moved {
  const { half } = box;
  const flat = slide(box, delta, obstacles, 'walking');
  if (!flat.bumps.every(isGround)) {
    const raised = advance(box, vector(0, stepHeight, 0), obstacles).centre;
    const over = slide({ centre: raised, half }, delta, obstacles, 'walking');
    const stepped = settle(over, half, raised.y - box.centre.y, obstacles);
    if (stepped && progress(stepped, box, delta) > progress(flat, box, delta) + 1e-12) return stepped;
  }
  return settle(flat, half, stepHeight, obstacles) ?? flat;
}

/**
 * Pushes a box `depth` metres along a unit `way`. It slides along a slanting wall, and is `stuck` at a more direct one.
 */
export function shove(
  { centre, half }: Box,
  way: Vector,
  depth: number,
  obstacles: readonly Obstacle[],
): { centre: Vector; stuck: boolean } {
  const planes: Vector[] = [];
  for (let left = depth; planes.length < MAX_BUMPS;) {
    if (!canSlide(way, planes)) break;
    const free = deflect(way, planes);
    const step = advance({ centre, half }, scale(free, left / dot(free, way)), obstacles);
    centre = step.centre;
    if (!step.bump) return { centre, stuck: false };
    planes.push(step.bump.normal);
    left *= 1 - step.time;
  }
  return { centre, stuck: true };
}
