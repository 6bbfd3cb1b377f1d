import { getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import {
  add,
  addScaled,
  alongPlane,
  dot,
  length,
  normalize,
  scale,
  subtract,
  toTriple,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { gather, groundUnder } from '../core/obstacles';
import { deflect, isGround, slide, walk, type Bump, type Moved } from '../core/slide';
import { getClear } from '../core/squeeze';
import { surfaceVelocity } from '../core/surfaces';
import { carried, type Carriable, type CarryContext } from './carrying';

/** The hardest that a character pushes, in newtons: enough for about 50 kg. */
const MAX_PUSH_FORCE = 250;
/** It pushes no faster than this, in m/s. */
const PUSHING_SPEED = 2.2;
/** A softer landing than this, in m/s, makes no event. */
const HARD_LANDING = 2.5;
/** The mass that a landing's impact event reports, in kilograms. */
const LANDING_MASS = 40;

type Needs = Carriable & Columns<'body' | 'renderable'>;
type Context = CarryContext &
  Pick<World, 'emit' | 'targetOf' | 'ground'> & { physics: Pick<World['physics'], 'pushMotion'> };

/** Sweeps each character's box along its velocity, after everything else has moved. */
export function collision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { character, footing, position, size } = columns;
  for (const id of ids) {
    const start = getVector(position, id);
    const half = scale(getVector(size, id), 0.5);
    const delta = scale(ownVelocity(id, columns), dt);
    const { centre, held } = carried(id, columns, dt, world);
    const travel = length(delta) + character.stepHeight[id];
    const placed = { centre, half };
    const { centre: free, obstacles } = getClear(placed, (room) => {
      const found = gather(id, placed, travel, columns, world, { room });
      if (world.has(id, 'flies')) found.push({ id, solid: groundUnder(centre, world.ground) });
      return found;
    });
    const box = { centre: free, half };
    const moved = footing.grounded[id]
      ? walk(box, delta, obstacles, character.stepHeight[id])
      : slide(box, delta, obstacles);
    setVector(position, id, moved.centre);
    setVector(character.moved, id, subtract(moved.centre, start));
    // The level's ground plane is not an entity, so the contact uses the character's own id and has no effect.
    if (world.has(id, 'flies')) moved.bumps = moved.bumps.filter((bump) => bump.id !== id);
    respond(id, moved, held, columns, dt, world);
  }
}

/** On the ground, the velocity relative to it; in the air, the whole velocity. */
function ownVelocity(id: number, { footing, velocity }: Needs): Vector {
  const whole = getVector(velocity, id);
  return footing.grounded[id] ? alongPlane(subtract(whole, getVector(footing.carry, id)), UP) : whole;
}

/** Removes the velocity into the surfaces that were hit, and finds the new ground. */
function respond(
  id: number,
  { centre, bumps }: Moved,
  held: Vector | undefined,
  columns: Needs,
  dt: number,
  world: Context,
): void {
  const { character, footing, velocity } = columns;
  const wasGrounded = footing.grounded[id] === 1;
  const own = ownVelocity(id, columns);
  const base = wasGrounded ? getVector(footing.carry, id) : ZERO;
  const after = bumps.every(isGround)
    ? own
    : clipToWalls(bumps, own, wasGrounded ? base : undefined, columns, dt, world);

  const ground = bumps.findLast(isGround);
  footing.grounded[id] = ground ? 1 : 0;
  character.ground[id] = ground ? world.serialOf(ground.id) : 0;
  setVector(footing.normal, id, ground?.normal ?? UP);
  if (!ground) {
    setVector(velocity, id, add(after, base));
    return;
  }

  const carry = held ?? surfaceVelocity(ground.id, centre, columns, world);
  if (!wasGrounded) land(id, ground.id, carry.y - own.y, columns, world);
  // The relative velocity is kept when the ground changes speed.
  setVector(velocity, id, add(alongPlane(wasGrounded ? after : subtract(after, carry), UP), carry));
  setVector(footing.carry, id, carry);
}

/** A velocity with its parts into walls removed. `base` is the ground's velocity, for a character on foot. */
function clipToWalls(
  bumps: readonly Bump[],
  own: Vector,
  base: Vector | undefined,
  columns: Needs,
  dt: number,
  world: Context,
): Vector {
  const walls = bumps.filter((bump) => !isGround(bump));
  // For a character on foot, a steep slope or an overhang counts as a vertical wall.
  const planes = walls.map(({ normal }) => (base ? normalize(alongPlane(normal, UP)) : normal));
  let after = deflect(own, planes);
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
    mass: LANDING_MASS,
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
  world.physics.pushMotion(id);
  return scale(way, Math.max(0, Math.min(wanted, has + gain)));
}
