import { getScaled, getVector, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import type { Box } from '../../math/sweep';
import {
  add,
  addScaled,
  alongPlane,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
  toTriple,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { gather, groundUnder, SLACK } from '../core/obstacles';
import { goesAlong } from '../core/riders';
import {
  advance,
  asWall,
  deflect,
  deflectFalling,
  isGround,
  isSteep,
  isWedged,
  slide,
  walk,
  type Bump,
  type Obstacle,
} from '../core/slide';
import { getClear } from '../core/squeeze';
import { carried, groundVelocity, type Carriable, type CarryContext } from './carrying';
import { liftOff } from './walking';

/** The hardest that a character pushes, in newtons: enough for about 50 kg. */
const MAX_PUSH_FORCE = 250;
/** It pushes no faster than this, in m/s. */
const PUSHING_SPEED = 2.2;
/** A softer landing than this, in m/s, makes no event. */
const HARD_LANDING = 2.5;
/** A slower rebound than this, in m/s, is a landing. */
const LEAST_REBOUND = 1.5;
/** A body that rises more slowly than this, in m/s, keeps its rider when it stops. */
const LEAST_THROW = 2;
/** What is this many metres beneath a character's box, or fewer, may hold it up. */
const SUPPORT_GAP = 0.01;
/** The same for a machine that it has set down on, which may tilt as it moves. */
const MACHINE_GAP = 0.05;
const EVERY_WAY = vector(1, 1, 1);

type Needs = Carriable & Columns<'body' | 'renderable'>;
type Context = CarryContext & Pick<World, 'emit' | 'targetOf' | 'ground'>;

/** Sweeps each character's box along its velocity, after everything else has moved. */
export function collision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const order = ids.length < 2 ? ids : lowestFirst(ids, columns, world);
  for (let i = 0; i < order.length; i++) move(order[i], columns, dt, world);
}

function move(id: number, columns: Needs, dt: number, world: Context): void {
  const { character, footing, position, size } = columns;
  liftOff(id, columns, dt);
  const flies = world.has(id, 'flies');
  if (!flies && isThrown(id, columns, dt, world)) footing.grounded[id] = character.ground[id] = 0;
  const start = getVector(position, id);
  const half = getScaled(size, id, 0.5);
  const own = ownVelocity(id, columns);
  const delta = scale(own, dt);
  const { centre, held } = carried(id, { centre: start, half }, columns, dt, world);
  const stepHeight = character.stepHeight[id];
  const rise = centre.y - start.y + delta.y;
  const { centre: free, obstacles } = getClear({ centre, half }, (room) => {
    // A step reaches only up and down, but a box that is squeezed out may go any way.
    const reach = { centre, half: addScaled(half, room === SLACK ? UP : EVERY_WAY, stepHeight) };
    const found = gather(id, reach, length(delta), world, room, (other) => goesAlong(other, id, rise, world));
    if (flies) found.push({ id, solid: groundUnder(centre, world.ground) });
    return found;
  });
  const box = { centre: free, half };
  const moved = footing.grounded[id]
    ? walk(box, delta, obstacles, stepHeight)
    : slide(box, delta, obstacles, flies ? 'free' : 'falling');
  setVector(position, id, moved.centre);
  setVector(character.moved, id, subtract(moved.centre, start));
  const end = { centre: moved.centre, half };
  // The level's ground plane is not an entity, so the contact uses the character's own id and has no effect.
  if (flies) moved.bumps = moved.bumps.filter((bump) => bump.id !== id);
  else if (delta.y <= 0 && !moved.bumps.some(isGround)) moved.bumps.push(...wedgeUnder(end, obstacles));
  const perch = character.ground[id];
  respond(id, end, moved.bumps, own, held, columns, dt, world);
  if (flies) character.ground[id] = perchOf(id, end, obstacles, [perch, character.ground[id]], world);
}

/** One that stands on another moves after it, to be carried by that move. */
function lowestFirst(ids: Ids, { character }: Needs, world: Context): Ids {
  const levelOf = (id: number): number => {
    let level = 0;
    for (let under = world.survivor(character.ground[id]); under !== undefined && level < ids.length; level++) {
      if (!world.has(under, 'character')) break;
      under = world.survivor(character.ground[under]);
    }
    return level;
  };
  return ids.toSorted((a, b) => levelOf(a) - levelOf(b));
}

/** Whether the body that a character rides upward has slowed by more than gravity slows the character. */
function isThrown(id: number, columns: Needs, dt: number, world: Context): boolean {
  const { character, footing, position, size } = columns;
  if (!footing.grounded[id] || footing.carry.y[id] < LEAST_THROW) return false;
  const ground = world.survivor(character.ground[id]);
  if (ground === undefined || !world.has(ground, 'body')) return false;
  const box = { centre: getVector(position, id), half: getScaled(size, id, 0.5) };
  return footing.carry.y[id] - groundVelocity(ground, box, columns, dt, world).y > 2 * GRAVITY * dt;
}

/** Level ground, if the box is held up between faces that are each too steep for it. */
function wedgeUnder(box: Box, obstacles: readonly Obstacle[]): Bump[] {
  const { bumps } = slide(box, scale(UP, -SUPPORT_GAP), obstacles);
  const face = bumps.find(({ normal }) => isSteep(normal));
  return face && isWedged(bumps.map(({ normal }) => normal)) ? [{ id: face.id, normal: UP }] : [];
}

/**
 * The serial number of what a flyer has set down on, which carries it and takes its weight. Otherwise 0. A machine counts
 * only if it is among those `landedOn`, or one that jumped into a hovering flyer would take it away.
 */
function perchOf(
  id: number,
  box: Box,
  obstacles: readonly Obstacle[],
  landedOn: readonly number[],
  world: Context,
): number {
  const perch = world.survivor(landedOn[0]);
  const { bump } = advance(
    box,
    scale(UP, perch !== undefined && world.has(perch, 'swept') ? -MACHINE_GAP : -SUPPORT_GAP),
    obstacles.filter((other) => other.id !== id),
  );
  if (!bump || !isGround(bump)) return 0;
  const serial = world.serialOf(bump.id);
  return !world.has(bump.id, 'swept') || landedOn.includes(serial) ? serial : 0;
}

/** On the ground, the velocity relative to it; in the air, the whole velocity. */
function ownVelocity(id: number, { footing, velocity }: Needs): Vector {
  if (!footing.grounded[id]) return getVector(velocity, id);
  return alongPlane(subtract(peekVector(velocity, id), peekVector(footing.carry, id)), UP);
}

/** Removes the velocity into the surfaces that were hit, and finds the new ground. */
function respond(
  id: number,
  end: Box,
  bumps: readonly Bump[],
  own: Vector,
  held: Vector | undefined,
  columns: Needs,
  dt: number,
  world: Context,
): void {
  const { character, footing, velocity } = columns;
  const wasGrounded = footing.grounded[id] === 1;
  const base = wasGrounded ? getVector(footing.carry, id) : ZERO;
  const clipped = bumps.every(isGround)
    ? own
    : clipToWalls(id, bumps, own, wasGrounded ? base : undefined, columns, dt, world);
  const rebound = bumps.length > 0 ? reboundOf(id, bumps, own, columns, world) : undefined;
  const after = rebound ?? clipped;
  if (rebound) setVector(footing.drift, id, world.has(id, 'flies') ? rebound : ZERO);

  const ground = rebound && rebound.y > 0 ? undefined : bumps.findLast(isGround);
  const steep = bumps.findLast(({ normal }) => isSteep(normal));
  setVector(footing.steep, id, steep ? asWall(steep.normal) : ZERO);
  character.landing[id] = 0;
  footing.grounded[id] = ground ? 1 : 0;
  const lastGround = character.ground[id];
  character.ground[id] = ground ? world.serialOf(ground.id) : 0;
  setVector(footing.normal, id, ground?.normal ?? UP);
  if (!ground) {
    setVector(velocity, id, add(after, base));
    return;
  }

  const surface = held ?? groundVelocity(ground.id, end, columns, dt, world);
  // A body that it has just got onto has yet to feel its mass, and a light one will not keep its speed.
  const mass = character.ground[id] !== lastGround && world.has(ground.id, 'body') ? columns.body.mass[ground.id] : 0;
  const carry = mass > 0 ? mix(getVector(footing.carry, id), surface, mass / (mass + character.mass[id])) : surface;
  if (!wasGrounded) {
    character.landing[id] = Math.max(0, carry.y - own.y);
    setVector(footing.drift, id, ZERO);
    land(id, ground.id, carry.y - own.y, columns, world);
  }
  // The relative velocity is kept when the ground changes speed.
  setVector(velocity, id, add(alongPlane(wasGrounded ? after : subtract(after, carry), UP), carry));
  setVector(footing.carry, id, carry);
}

/** The velocity off the first surface with enough bounce to throw the character back. Loose bodies give way instead. */
function reboundOf(
  id: number,
  bumps: readonly Bump[],
  own: Vector,
  columns: Needs,
  world: Context,
): Vector | undefined {
  const { bounce } = columns.collider;
  for (let i = 0; i < bumps.length; i++) {
    const { id: other, normal } = bumps[i];
    const speed = -dot(own, normal);
    const share = Math.max(bounce[id], bounce[other]);
    if (speed * share < LEAST_REBOUND || world.has(other, 'body')) continue;
    land(id, other, speed, columns, world);
    return addScaled(own, normal, speed * (1 + share));
  }
  return undefined;
}

/** A velocity with its parts into walls removed. `base` is the ground's velocity, for a character on foot. */
function clipToWalls(
  id: number,
  bumps: readonly Bump[],
  own: Vector,
  base: Vector | undefined,
  columns: Needs,
  dt: number,
  world: Context,
): Vector {
  const walls = bumps.filter((bump) => !isGround(bump));
  // For a character on foot, a steep slope or an overhang counts as a vertical wall.
  const planes = walls.map(({ normal }) => (base ? asWall(normal) : normal));
  let after = (world.has(id, 'flies') ? deflect : deflectFalling)(own, planes);
  for (const bump of walls.filter((wall, i) => walls.findIndex((other) => other.id === wall.id) === i)) {
    after = add(after, push(bump, own, base ?? ZERO, columns, dt, world));
  }
  return after;
}

function land(id: number, ground: number, speed: number, columns: Needs, world: Context): void {
  if (speed <= HARD_LANDING) return;
  world.emit({
    type: 'impact',
    target: world.targetOf(id),
    point: toTriple(addScaled(getVector(columns.position, id), UP, -columns.size.y[id] / 2)),
    substance: 'rubber',
    surface: substanceOf(ground, columns, world),
    mass: columns.character.mass[id],
    speed,
  });
}

/** Pushes a body that was walked into, and returns the velocity at which to follow it. Both are relative to `base`. */
function push(
  { id, normal }: Bump,
  own: Vector,
  base: Vector,
  { velocity, body }: Needs,
  dt: number,
  world: Context,
): Vector {
  if (!world.has(id, 'body') || Math.abs(normal.y) > 0.5) return ZERO;
  const way = normalize(scale(alongPlane(normal, UP), -1));
  const wanted = Math.min(PUSHING_SPEED, dot(own, way));
  const has = dot(subtract(getVector(velocity, id), base), way);
  const gain = Math.min(Math.max(0, wanted - has), (MAX_PUSH_FORCE * dt) / body.mass[id]);
  setVector(velocity, id, addScaled(getVector(velocity, id), way, gain));
  return scale(way, Math.max(0, Math.min(wanted, has + gain)));
}
