import { boxOf } from '../../components/core/solid';
import { LARGEST_NUMBER, type Column } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { rotate } from '../../math/quaternion';
import { halfBounds } from '../../math/solid';
import type { Box } from '../../math/sweep';
import { add, subtract, vector, ZERO, type Vector } from '../../math/vector';
import { MOST_ENTITIES } from '../../world/entities';
import type { World } from '../../world/world';
import { hullOf, offTheFloor, roomInField, SKIN, touchesSolid, type Course, type CourseContext } from './course';
import { crowdOf } from './crowd';
import type { Ground } from './ground';
import { findFooting, isLevel } from './standing';

/** Places for strays of one height. A crowd tries so many that an object for each would take most of the time. */
class Spots {
  count = 0;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  readonly halfX: Float64Array;
  readonly halfZ: Float64Array;
  readonly yaw: Float64Array;
  readonly slopeX: Float64Array;
  readonly slopeZ: Float64Array;

  constructor(most: number) {
    const columns = Array.from({ length: 8 }, () => new Float64Array(most));
    [this.x, this.y, this.z, this.halfX, this.halfZ, this.yaw, this.slopeX, this.slopeZ] = columns;
  }

  /** With no `ground` it stands on the field's own plane. */
  add({ centre, half }: Box, yaw: number, ground?: Ground): void {
    const spot = this.count++;
    this.x[spot] = centre.x;
    this.y[spot] = ground ? ground.height + half.y : centre.y;
    this.z[spot] = centre.z;
    this.halfX[spot] = half.x;
    this.halfZ[spot] = half.z;
    this.yaw[spot] = yaw;
    this.slopeX[spot] = ground?.slopeX ?? 0;
    this.slopeZ[spot] = ground?.slopeZ ?? 0;
  }

  centre(spot: number): Vector {
    return vector(this.x[spot], this.y[spot], this.z[spot]);
  }
}

/** Even for one stray this many places are tried at once, so that a spawn in a crowded field is seldom delayed. */
const MIN_TRIES = 12;
/** One round's tries cover at most this share of the field. More would mostly clash with one another. */
const MAX_COVER = 0.2;
/** Up to this many places are each compared with every stray, which is quicker than building a grid. */
const MAX_WITHOUT_GRID = 16;
/** A batch is listed in rows this many strays deep. */
const ROW = 8;
/** Wider than any level, in metres, so that one number sorts by row and then along it. */
const ROW_PITCH = 4 * LARGEST_NUMBER;

/** `chosen` lists up to `count` random places for a stray of this size: in the field, on its ground, and clear of solids, strays and one another. */
export function findSpots(
  field: number,
  count: number,
  size: Vector,
  strays: Ids,
  columns: Course & Columns<'spawner'>,
  world: CourseContext & Pick<World, 'random'>,
): { spots: Spots; chosen: number[] } {
  const { random } = world;
  const extent = boxOf(columns, field);
  const { centre, rotation, half } = extent;
  const [across, along] = [vector(1, 0, 0), vector(0, 0, 1)].map((side) => rotate(rotation, side));
  const longest = Math.max(size.x, size.z);
  const most = Math.floor((MAX_COVER * 4 * half.x * half.z) / (longest * longest));
  const tries = Math.max(MIN_TRIES, Math.min(count, most, MOST_ENTITIES));
  const spread = columns.spawner.spread[field];
  const isGrounded = columns.spawner.grounded[field] === 1;
  const isPlane = !isGrounded || isLevel(extent, world);
  // One query for the whole field spares an empty one a query for each place.
  const bounds = halfBounds(extent);
  const space = offTheFloor({
    centre: vector(centre.x, centre.y + size.y / 2, centre.z),
    half: { ...bounds, y: size.y / 2 },
  });
  const isEmpty = world.solids.within(subtract(space.centre, space.half), add(space.centre, space.half)).length === 0;
  const spots = new Spots(tries);
  for (let tried = 0; tried < tries; tried++) {
    const yaw = random.between(-180, 180);
    const hull = hullOf(ZERO, size, yaw).half;
    // The heading comes first, so that only places where it fits are drawn and a narrow field fills as surely.
    const reachX = half.x - Math.abs(across.x) * hull.x - Math.abs(across.z) * hull.z;
    const reachZ = half.z - Math.abs(along.x) * hull.x - Math.abs(along.z) * hull.z;
    const x = spread * random.between(-reachX, reachX);
    const z = spread * random.between(-reachZ, reachZ);
    const at = vector(centre.x + across.x * x + along.x * z, centre.y + hull.y, centre.z + across.z * x + along.z * z);
    const box = { centre: at, half: hull };
    if (!(roomInField(extent, box, ZERO) > 0)) continue;
    if (isPlane && (isEmpty || !touchesSolid(box, world))) {
      spots.add(box, yaw);
    } else if (isGrounded) {
      const ground = findFooting({ ...at, y: centre.y }, hull, half.y, world);
      if (ground) spots.add(box, yaw, ground);
    }
  }

  const chosen = (spots.count > MAX_WITHOUT_GRID ? clearOfCrowd : clearOneByOne)(
    spots,
    count,
    strays,
    columns,
    crowdOf(world),
  );
  // Neighbours on the field become neighbours in memory, which the grid is much quicker over.
  const keys = spots.z.map((z, spot) => Math.floor(z / (ROW * longest)) * ROW_PITCH + spots.x[spot]);
  return { spots, chosen: chosen.sort((a, b) => keys[a] - keys[b]) };
}

function clearOneByOne(spots: Spots, count: number, strays: Ids, { position, stray }: Course): number[] {
  const clear: number[] = [];
  for (let spot = 0; spot < spots.count && clear.length < count; spot++)
    if (!meetsAny(spots, spot, clear, spots, spots) && !meetsAny(spots, spot, strays, position, stray))
      clear.push(spot);
  return clear;
}

function meetsAny(
  spots: Spots,
  spot: number,
  others: Ids,
  { x, z }: Record<'x' | 'z', Column>,
  { halfX, halfZ }: Record<'halfX' | 'halfZ', Column>,
): boolean {
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    if (
      Math.abs(x[other] - spots.x[spot]) <= spots.halfX[spot] + halfX[other] + SKIN &&
      Math.abs(z[other] - spots.z[spot]) <= spots.halfZ[spot] + halfZ[other] + SKIN
    )
      return true;
  }
  return false;
}

function clearOfCrowd(
  spots: Spots,
  count: number,
  strays: Ids,
  { position, stray }: Course,
  { rectangles, grid }: ReturnType<typeof crowdOf>,
): number[] {
  const { x, z, halfX, halfZ } = spots;
  rectangles.resize(strays.length + spots.count);
  for (let i = 0; i < strays.length; i++) {
    const id = strays[i];
    rectangles.set(i, position.x[id], position.z[id], stray.halfX[id], stray.halfZ[id]);
  }
  for (let i = 0; i < spots.count; i++) rectangles.set(strays.length + i, x[i], z[i], halfX[i] + SKIN, halfZ[i] + SKIN);
  grid.build(rectangles);
  // Of two that overlap the later is dropped. An existing stray always counts as the earlier.
  const refused = new Uint8Array(rectangles.count);
  grid.pairs((a, b) => (refused[Math.max(a, b)] = 1));
  const clear: number[] = [];
  for (let i = 0; i < spots.count && clear.length < count; i++) if (!refused[strays.length + i]) clear.push(i);
  return clear;
}
