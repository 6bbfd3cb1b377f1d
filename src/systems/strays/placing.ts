import { boxOf } from '../../components/core/solid';
import { LARGEST_NUMBER } from '../../ecs/field';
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

interface SpawnSpot extends Box {
  yaw: number;
  /** What it stands on, unless that is the field's own plane. */
  ground?: Ground;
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

/** Up to `count` random places for a stray of this size: in the field, on its ground, and clear of solids, strays and one another. */
export function findSpots(
  field: number,
  count: number,
  size: Vector,
  strays: Ids,
  columns: Course & Columns<'spawner'>,
  world: CourseContext & Pick<World, 'random'>,
): SpawnSpot[] {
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
  const stands = (spot: SpawnSpot): boolean => {
    if (isPlane && (isEmpty || !touchesSolid(spot, world))) return true;
    spot.ground = isGrounded ? findFooting({ ...spot.centre, y: centre.y }, spot.half, half.y, world) : undefined;
    if (spot.ground) spot.centre.y = spot.ground.height + spot.half.y;
    return spot.ground !== undefined;
  };
  const spots = Array.from({ length: tries }, (): SpawnSpot => {
    const yaw = random.between(-180, 180);
    const hull = hullOf(ZERO, size, yaw).half;
    // The heading comes first, so that only places where it fits are drawn and a narrow field fills as surely.
    const reachX = half.x - Math.abs(across.x) * hull.x - Math.abs(across.z) * hull.z;
    const reachZ = half.z - Math.abs(along.x) * hull.x - Math.abs(along.z) * hull.z;
    const [x, z] = [spread * random.between(-reachX, reachX), spread * random.between(-reachZ, reachZ)];
    const at = vector(centre.x + across.x * x + along.x * z, centre.y + hull.y, centre.z + across.z * x + along.z * z);
    return { centre: at, half: hull, yaw, ground: undefined };
  }).filter((spot) => roomInField(extent, spot, ZERO) > 0 && stands(spot));

  const clear = (spots.length > MAX_WITHOUT_GRID ? clearOfCrowd : clearOneByOne)(
    spots,
    count,
    strays,
    columns,
    crowdOf(world),
  );
  // Neighbours on the field become neighbours in memory, which the grid is much quicker over.
  const keys = Float64Array.from(
    clear,
    (spot) => Math.floor(spot.centre.z / (ROW * longest)) * ROW_PITCH + spot.centre.x,
  );
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]).map((i) => clear[i]);
}

function clearOneByOne(
  spots: readonly SpawnSpot[],
  count: number,
  strays: Ids,
  { position, stray }: Course,
): SpawnSpot[] {
  const clear: SpawnSpot[] = [];
  for (const spot of spots) {
    if (clear.length === count) break;
    const { centre, half } = spot;
    const meets = (x: number, z: number, halfX: number, halfZ: number): boolean =>
      Math.abs(x - centre.x) <= half.x + halfX + SKIN && Math.abs(z - centre.z) <= half.z + halfZ + SKIN;
    if (clear.some((other) => meets(other.centre.x, other.centre.z, other.half.x, other.half.z))) continue;
    if (!strays.some((id) => meets(position.x[id], position.z[id], stray.halfX[id], stray.halfZ[id]))) clear.push(spot);
  }
  return clear;
}

function clearOfCrowd(
  spots: readonly SpawnSpot[],
  count: number,
  strays: Ids,
  { position, stray }: Course,
  { rectangles, grid }: ReturnType<typeof crowdOf>,
): SpawnSpot[] {
  rectangles.resize(strays.length + spots.length);
  strays.forEach((id, i) => rectangles.set(i, position.x[id], position.z[id], stray.halfX[id], stray.halfZ[id]));
  for (const [i, { centre, half }] of spots.entries())
    rectangles.set(strays.length + i, centre.x, centre.z, half.x + SKIN, half.z + SKIN);
  grid.build(rectangles);
  // Of two that overlap the later is dropped. An existing stray always counts as the earlier.
  const refused = new Uint8Array(rectangles.count);
  grid.pairs((a, b) => (refused[Math.max(a, b)] = 1));
  return spots.filter((_, i) => !refused[strays.length + i]).slice(0, count);
}
