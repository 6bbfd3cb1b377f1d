import { boxOf, type Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import { getTriple, getVector, setQuaternion, setVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import type { Columns, Ids } from '../../ecs/registry';
import { direction } from '../../math/heading';
import { IDENTITY } from '../../math/quaternion';
import { penetrates, type Box } from '../../math/sweep';
import {
  addScaled,
  alongPlane,
  assign,
  distance,
  dot,
  normalize,
  scale,
  subtract,
  toTriple,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import type { World } from '../../world/world';
import { gather } from '../core/obstacles';
import type { Obstacle } from '../core/slide';
import { squeezeOut } from '../core/squeeze';
import { surfaceAt, type WaterColumns } from '../optics';
import { canReach } from './handling';
import { CLEAR, isClear, roomFor } from './room';

/** A keepsake within this many metres of home, and in sight of it, counts as at home. */
const NEAR_HOME = 1.2;
/** It is returned this many metres before it would have fallen out of the level. */
const FALL_MARGIN = 10;
/** One that has sunk out of sight waits this many seconds at most. */
const UNDER_WATER_SECONDS = 1;
/** It is not returned while a walker approaches it at this many m/s. */
const APPROACH_SPEED = 0.8;
/** Ground counts as underfoot this many metres below the soles, as it is on a slope. */
const UNDERFOOT = 0.45;
/** Ground with one of these components may move or disappear. */
const UNSTABLE_GROUND = ['velocity', 'conveyor', 'breakable', 'fade'] as const;
/** Any more wait for the next tick, so that a crowd of them cannot land on one home at once. */
const MOST_RETURNS = 16;
/** More bodies than this near a home are a heap. */
const MOST_LOOSE = 16;
const SIDES = [0, 90, 180, 270].map((yaw) => direction(yaw));
const DOWN = scale(UP, -1);
/** Reused by `keepsakes`. */
const HOME = vector();

type Needs = WaterColumns &
  Columns<Placed | 'joint' | 'keepsake' | 'velocity' | 'spin' | 'hands' | 'body' | 'character' | 'footing'>;
type Context = Pick<World, 'flags' | 'has' | 'having' | 'bottom' | 'destroy' | 'emit' | 'targetOf' | 'serialOf'> & {
  solids: Pick<World['solids'], 'box' | 'cast' | 'kinematic' | 'outline' | 'within' | 'pieces' | 'blocks'>;
};

/** Gives each keepsake a home and its own flag, and removes those that were delivered before a restart. */
export function setUpKeepsakes(
  ids: Ids,
  { keepsake, position }: Columns<'keepsake' | 'position'>,
  world: Pick<World, 'flags' | 'destroy'>,
): void {
  for (const [place, id] of ids.entries()) {
    if (keepsake.fits[id]) keepsake.sets[id] ||= `keepsake ${place + 1}`;
    if (world.flags.has(keepsake.sets[id])) world.destroy(id);
    keepsake.home[id] ??= getTriple(position, id);
  }
}

/** Brings back each keepsake that has been left. */
export function keepsakes(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { keepsake, position } = columns;
  const hides = (other: number): boolean => !world.has(other, 'player');
  let returns = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (world.flags.has(keepsake.sets[id])) world.destroy(id);
    const place = (keepsake.home[id] ??= getTriple(position, id));
    const home = assign(HOME, place[0], place[1], place[2]);
    const carrier = carrierOf(id, columns, world);
    if (carrier !== undefined) moveHome(id, carrier, columns, world);
    const hasSunk = carrier === undefined && isSunk(id, home, columns, world);
    if (hasSunk) keepsake.away[id] += dt;
    else if (carrier !== undefined || !isLeft(id, home, hides, columns, world)) keepsake.away[id] = 0;
    else if (!isApproached(id, columns, world)) keepsake.away[id] += dt;
    const isFalling = carrier === undefined && position.y[id] < world.bottom + FALL_MARGIN;
    const patience = Math.min(keepsake.patience[id], hasSunk ? UNDER_WATER_SECONDS : Infinity);
    const isDue = keepsake.away[id] >= patience || isFalling;
    if (isDue && returns < MOST_RETURNS && bringBack(id, home, columns, world)) returns++;
  }
}

function carrierOf(id: number, { hands }: Needs, world: Context): number | undefined {
  const walkers = world.having('hands');
  for (let i = 0; i < walkers.length; i++) {
    const walker = walkers[i];
    if (hands.holding[walker] === world.serialOf(id)) return walker;
  }
  return undefined;
}

/** Only water that is open to a point covers it, so a cellar under a pond is dry. */
function isUnderWater(point: Vector, columns: Needs, world: Context): boolean {
  const depth = (surfaceAt(point, columns, world) ?? -Infinity) - point.y;
  return depth > 0 && !world.solids.cast(point, UP, depth, 0, () => true, []);
}

/** A level may mean one to lie under water, by giving it a home there. */
function isSunk(id: number, home: Vector, columns: Needs, world: Context): boolean {
  const { position, keepsake } = columns;
  if (distance(peekVector(position, id), home) <= CLEAR || !holds(keepsake.when[id], world.flags)) return false;
  return isUnderWater(getVector(position, id), columns, world) && !isUnderWater(home, columns, world);
}

function isOverFirmGround(point: Vector, player: number, columns: Needs, world: Context): boolean {
  const met = world.solids.cast(point, DOWN, columns.size.y[player] / 2 + UNDERFOOT, 0, (other) =>
    world.solids.blocks(other, player),
  );
  if (met === undefined || UNSTABLE_GROUND.some((name) => world.has(met.id, name))) return false;
  return !isUnderWater(addScaled(point, DOWN, met.distance - CLEAR), columns, world);
}

function moveHome(id: number, carrier: number, columns: Needs, world: Context): void {
  const { keepsake, footing, position, size } = columns;
  if (!footing.grounded[carrier]) return;
  const centre = getVector(position, carrier);
  // The ground must be under all four sides, or home could be at the very edge.
  const sides = SIDES.map((side) => addScaled(centre, side, size.x[carrier] / 2 - CLEAR));
  if (!sides.every((side) => isOverFirmGround(side, carrier, columns, world))) return;
  keepsake.home[id] = toTriple(addScaled(centre, UP, (size.y[id] - size.y[carrier]) / 2 + CLEAR));
}

function isLeft(id: number, home: Vector, hides: (other: number) => boolean, columns: Needs, world: Context): boolean {
  if (!holds(columns.keepsake.when[id], world.flags)) return false;
  const { position, size } = columns;
  const gap = distance(peekVector(position, id), home);
  // While its home is inside it nothing can be between them, which saves a ray in every tick.
  if (gap <= Math.min(NEAR_HOME, size.x[id] / 2, size.y[id] / 2, size.z[id] / 2)) return false;
  if (gap <= NEAR_HOME && isClear(home, getVector(position, id), hides, world, world.solids.kinematic())) return false;
  for (const walker of world.having('hands')) if (canReach(walker, id, columns, world)) return false;
  return true;
}

function isApproached(id: number, { position, velocity }: Needs, world: Context): boolean {
  return world.having('hands').some((walker) => {
    const way = normalize(subtract(peekVector(position, id), peekVector(position, walker)));
    return dot(alongPlane(peekVector(velocity, walker), UP), way) > APPROACH_SPEED;
  });
}

/** Finding a way out of a heap of bodies takes too long, so it is left to Havok to push those apart. */
function obstaclesAtHome(id: number, box: Box, world: Context): Obstacle[] {
  const all = gather(id, box, 0, world);
  const firm = all.filter(({ loose }) => !loose);
  return all.length - firm.length > MOST_LOOSE ? firm : all;
}

/** Moves it home, or beside a player who is standing there. With no room at all it waits, unless it is falling. */
function bringBack(id: number, home: Vector, columns: Needs, world: Context): boolean {
  const { keepsake, position, rotation, velocity, spin } = columns;
  const box = { centre: home, half: boxOf(columns, id).half };
  const player = world.having('player').find((each) => penetrates(box, boxOf(columns, each)));
  const spots =
    player === undefined
      ? [squeezeOut(box, obstaclesAtHome(id, box, world))]
      : roomFor(player, id, 0, columns, world).filter((spot) => isOverFirmGround(spot, player, columns, world));
  if (spots.length === 0 && position.y[id] >= world.bottom + FALL_MARGIN) return false;
  keepsake.away[id] = 0;
  setVector(position, id, spots.at(0) ?? home);
  setQuaternion(rotation, id, IDENTITY);
  setVector(velocity, id, ZERO);
  setVector(spin, id, ZERO);
  world.emit({ type: 'returned', target: world.targetOf(id), point: getTriple(position, id) });
  return true;
}
