import type { Columns, Ids } from '../../components';
import { getVector, setVector } from '../../components/field';
import { boxOf, solidOf, type Placed } from '../../components/solid';
import { sweep, type Box } from '../../math/sweep';
import {
  add,
  addScaled,
  alongPlane,
  dot,
  length,
  scale,
  subtract,
  toTriple,
  UP,
  vector,
  ZERO,
} from '../../math/vector';
import type { Vector } from '../../math/vector';
import { substanceOf } from '../../world/matter';
import type { World } from '../../world/world';
import { surfaceVelocity } from '../cube/footing';
import { deflect, isGround, slide, squeezeOut, walk, type Bump, type Moved, type Obstacle } from './slide';

/** How far a rigid body may sink into a character before it must make way, in metres. */
const GIVE = 0.06;
/** Beyond the move itself, obstacles are gathered this many metres round, for steps and for being squeezed out. */
const ELBOW_ROOM = 2;
/** The hardest that a character pushes, in newtons: enough for about 50 kg. */
const STRENGTH = 250;
/** It pushes no faster than this, in m/s. */
const PUSHING_SPEED = 2.2;
/** A softer landing than this, in m/s, makes no event. */
const HARD_LANDING = 2.5;
/** What a landing sounds like, in kilograms. */
const WEIGHT = 40;

type Needs = Columns<
  Placed | 'character' | 'footing' | 'collider' | 'velocity' | 'spin' | 'conveyor' | 'body' | 'renderable'
>;
type Context = Pick<World, 'has' | 'having' | 'serialOf' | 'emit' | 'targetOf'> & {
  solids: Pick<World['solids'], 'within'>;
  physics: Pick<World['physics'], 'pushMotion'>;
};

/** Sweeps each character's box along its velocity, after everything else has moved. */
export function collision(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { character, footing, position, velocity } = columns;
  for (const id of ids) {
    const { half } = boxOf(columns, id);
    const current = getVector(velocity, id);
    const carry = getVector(footing.carry, id);
    const own = footing.grounded[id] ? alongPlane(subtract(current, carry), UP) : current;
    const near = (centre: Vector, travel: number): Obstacle[] =>
      gather(id, { centre, half }, travel + character.stepHeight[id], columns, world);

    let centre = carried(id, { centre: getVector(position, id), half }, near, columns, dt, world);
    const obstacles = near(centre, length(own) * dt);
    centre = squeezeOut({ centre, half }, obstacles, (other) => (world.has(other, 'body') ? GIVE : 0));
    const moved = footing.grounded[id]
      ? walk({ centre, half }, scale(own, dt), obstacles, character.stepHeight[id])
      : slide({ centre, half }, scale(own, dt), obstacles);
    setVector(position, id, moved.centre);
    respond(id, moved, columns, dt, world);
  }
}

function gather(id: number, { centre, half }: Box, travel: number, columns: Needs, world: Context): Obstacle[] {
  const reach = addScaled(half, vector(1, 1, 1), travel + ELBOW_ROOM);
  return world.solids
    .within(subtract(centre, reach), add(centre, reach))
    .filter((other) => other !== id)
    .map((other) => ({ id: other, solid: solidOf(columns, other) }));
}

/** Where the ground's own motion, and any lift or door that has run into the box, takes it. */
function carried(
  id: number,
  box: Box,
  near: (centre: Vector, travel: number) => Obstacle[],
  columns: Needs,
  dt: number,
  world: Context,
): Vector {
  const { character, footing, velocity } = columns;
  let { centre } = box;
  const shift = (by: Vector, cause: number): void => {
    const others = length(by) > 0 ? near(centre, length(by)).filter((other) => other.id !== cause) : [];
    centre = slide({ centre, half: box.half }, by, others).centre;
  };
  const ground = footing.grounded[id]
    ? near(centre, length(getVector(footing.carry, id)) * dt).find(
        (other) => world.serialOf(other.id) === character.ground[id],
      )
    : undefined;
  if (ground) shift(scale(surfaceVelocity(ground.id, centre, columns, world), dt), ground.id);

  for (const mover of [...world.having('lift'), ...world.having('door')]) {
    const travel = scale(getVector(velocity, mover), dt);
    if (mover === ground?.id || length(travel) === 0 || !world.has(mover, 'collider')) continue;
    // Seen from the mover, it is the box that has moved, the other way.
    const hit = sweep({ centre: add(centre, travel), half: box.half }, scale(travel, -1), solidOf(columns, mover));
    if (hit) shift(scale(hit.normal, dot(travel, hit.normal) * (1 - hit.time)), mover);
  }
  return centre;
}

/** Takes off the velocity that went into what was hit, and finds the new ground. */
function respond(id: number, { centre, bumps }: Moved, columns: Needs, dt: number, world: Context): void {
  const { character, footing, velocity, size } = columns;
  const before = getVector(velocity, id);
  const ground = bumps.findLast(isGround);
  const walls = bumps.filter((bump) => !isGround(bump));
  const pace = walls.reduce((sum, bump) => add(sum, push(bump, before, columns, dt, world)), ZERO);
  const after = add(
    pace,
    deflect(
      before,
      walls.map(({ normal }) => normal),
    ),
  );
  character.ground[id] = ground ? world.serialOf(ground.id) : 0;
  if (ground) {
    const carry = surfaceVelocity(ground.id, centre, columns, world);
    const speed = carry.y - before.y;
    if (!footing.grounded[id] && speed > HARD_LANDING) {
      const point = toTriple(addScaled(centre, UP, -size.y[id] / 2));
      const surface = substanceOf({ has: (other, name) => world.has(other, name), columns }, ground.id);
      world.emit({
        type: 'impact',
        target: world.targetOf(id),
        point,
        substance: 'rubber',
        surface,
        mass: WEIGHT,
        speed,
      });
    }
    // The feet keep their own pace when the ground under them changes speed.
    const own = subtract(after, footing.grounded[id] ? getVector(footing.carry, id) : carry);
    setVector(velocity, id, add(alongPlane(own, UP), carry));
    setVector(footing.carry, id, carry);
  } else {
    setVector(velocity, id, after);
  }
  footing.grounded[id] = ground ? 1 : 0;
  setVector(footing.normal, id, ground?.normal ?? UP);
}

/** Pushes a body that was walked into, and gives the velocity at which the character can follow it. */
function push({ id, normal }: Bump, moving: Vector, { velocity, body }: Needs, dt: number, world: Context): Vector {
  if (!world.has(id, 'body') || Math.abs(normal.y) > 0.5) return ZERO;
  const way = scale(alongPlane(normal, UP), -1);
  const wanted = Math.min(PUSHING_SPEED, dot(moving, way));
  const has = dot(getVector(velocity, id), way);
  const gain = Math.min(Math.max(0, wanted - has), (STRENGTH * dt) / body.mass[id]);
  setVector(velocity, id, addScaled(getVector(velocity, id), way, gain));
  world.physics.pushMotion(id);
  return scale(way, Math.max(0, Math.min(wanted, has + gain)));
}
