import { boxOf, type Placed } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { peekQuaternion, peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { direction, headingOf, worldToView, yawOf } from '../../math/heading';
import { clamp, countDown, wrapDegrees } from '../../math/scalar';
import { boxesOverlap, grown } from '../../math/solid';
import {
  addScaled,
  alongPlane,
  clampLength,
  dot,
  length,
  normalize,
  scale,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import type { World } from '../../world/world';
import { gather, SLACK, type Surroundings } from '../core/obstacles';
import { slide } from '../core/slide';

/** In metres: the gap between speaker and listener, and the tolerance for arriving. */
const TALK_GAP = 0.85;
const ARRIVAL_RADIUS = 0.04;
/** In m/s. A listener goes faster than this while it is far off. */
const WALK_SPEED = 2.6;
/** Near the spot, its speed is this many times the remaining distance, in 1/s. */
const SLOWING_RATE = 7;
/** From behind, it goes round the speaker, aiming at most this many degrees further on. */
const MAX_ARC_DEGREES = 45;
/** In metres: how far ahead it probes, the step height that it ignores, and its clearance from a hazard. */
const PROBE = 0.4;
const STEP_HEIGHT = 0.3;
const HAZARD_CLEARANCE = 0.2;
/** It gives up at a wall that leaves it less than this share of its pace. */
const MIN_PROGRESS = 0.3;

type Needs = Columns<Placed | 'dialogue' | 'player' | 'footing' | 'velocity'>;
type Context = Surroundings &
  Pick<World, 'having' | 'survivor' | 'trait'> & { solids: Pick<World['solids'], 'cast' | 'blocks'> };

/** From the speaker's centre to the listener's spot, in metres. */
export function standOff(speaker: number, listener: number, { size }: Columns<'size'>): number {
  return (Math.max(size.x[speaker], size.z[speaker]) + size.z[listener]) / 2 + TALK_GAP;
}

/** The time limit for walking these metres and going round the speaker. After it, a listener stays where it is. */
export function approachSeconds(metres: number): number {
  return 6 + metres / WALK_SPEED;
}

/** Steers each listener on foot to a spot in front of the speaker, as a player would, and keeps it still on a belt. */
export function approach(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { dialogue, player, footing } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const listener = dialogue.listener[id] === 0 ? undefined : world.survivor(dialogue.listener[id]);
    if (listener === undefined) continue;
    dialogue.ushering[id] = countDown(dialogue.ushering[id], dt);
    if (!world.has(listener, 'footing') || world.has(listener, 'flies') || !footing.grounded[listener]) continue;

    const left = dialogue.ushering[id] > 0 ? wayToSpot(id, listener, columns) : ZERO;
    const far = length(left);
    if (far <= ARRIVAL_RADIUS || !isWalkable(listener, left, columns, world)) dialogue.ushering[id] = 0;
    const pace = dialogue.ushering[id] > 0 ? Math.min(Math.max(WALK_SPEED, far), far * SLOWING_RATE) : 0;
    const drift = driftOf(listener, columns, world);
    const speed = world.trait(listener, 'steered')?.speed[listener] ?? 0;
    if (speed === 0) continue;
    const steering = clampLength(scale(subtract(scale(normalize(left), pace), drift), 1 / speed), 1);
    const { right, forward } = worldToView(player.yaw[listener], steering);
    player.right[listener] = right;
    player.forward[listener] = forward;
  }
}

/** How a belt carries a listener off. Ground that itself moves does not count. */
function driftOf(id: number, columns: Needs, world: Context): Vector {
  const drift = alongPlane(peekVector(columns.footing.carry, id), UP);
  if (length(drift) === 0) return ZERO;
  const ground = groundAt(id, getVector(columns.position, id), columns, world);
  return ground !== undefined && world.has(ground, 'velocity') ? ZERO : drift;
}

function wayToSpot(id: number, listener: number, columns: Needs): Vector {
  const { position, rotation } = columns;
  const from = alongPlane(subtract(peekVector(position, listener), peekVector(position, id)), UP);
  const front = headingOf(peekQuaternion(rotation, id));
  const bearing = yawOf(from) + clamp(wrapDegrees(front - yawOf(from)), -MAX_ARC_DEGREES, MAX_ARC_DEGREES);
  return subtract(scale(direction(bearing), standOff(id, listener, columns)), from);
}

function groundAt(id: number, point: Vector, { size }: Needs, world: Context): number | undefined {
  return world.solids.cast(point, scale(UP, -1), size.y[id] / 2 + STEP_HEIGHT + PROBE, 0, (other) =>
    world.solids.blocks(other, id),
  )?.id;
}

/** Whether the next step meets no wall, crate or hazard, and ends on ground that will not carry the listener off. */
function isWalkable(id: number, left: Vector, columns: Needs, world: Context): boolean {
  const body = boxOf(columns, id);
  const step = clampLength(left, PROBE);
  const box = { centre: addScaled(body.centre, UP, STEP_HEIGHT / 2), half: addScaled(body.half, UP, -STEP_HEIGHT / 2) };
  const { centre, bumps } = slide(box, step, gather(id, box, PROBE, world, SLACK), 'walking');
  const moved = subtract(centre, box.centre);
  if (dot(moved, step) < MIN_PROGRESS * dot(step, step) || bumps.some((bump) => world.has(bump.id, 'body')))
    return false;

  const next = addScaled(body.centre, moved, 1);
  const berth = grown({ ...body, centre: next }, HAZARD_CLEARANCE);
  if (world.having('hazard').some((hazard) => boxesOverlap(boxOf(columns, hazard), berth))) return false;
  const ahead = groundAt(id, addScaled(next, normalize(moved), body.half.z), columns, world);
  if (ahead === undefined) return false;
  const moves = world.has(ahead, 'velocity') || world.has(ahead, 'sliding');
  return !moves || ahead === groundAt(id, body.centre, columns, world);
}
