// A machine takes along the machines that stand on it, so they are not in its way.
import { mayMeet } from '../../components/core/solid';
import type { Columns } from '../../ecs/registry';
import { halfBounds } from '../../math/solid';
import { scale, UP } from '../../math/vector';
import type { World } from '../../world/world';
import { gather, type Surroundings } from './obstacles';
import { advance } from './slide';

/** A rider's underside may be this many metres from its machine's top, since one of them moves before the other. */
const RIDER_GAP = 0.2;

export type RiderContext = Surroundings &
  Pick<World, 'having' | 'trait' | 'serialOf'> & {
    columns: Columns<'footing' | 'position' | 'size'>;
    solids: Pick<World['solids'], 'outline'>;
  };

function ridesOn(rider: number, id: number, world: RiderContext): boolean {
  if (!world.has(rider, 'footing') || !world.solids.blocks(rider, id)) return false;
  const ground = world.trait(rider, 'stands')?.ground[rider];
  if (ground !== undefined) return ground === world.serialOf(id);
  if (!world.columns.footing.grounded[rider] || !mayMeet(world.columns, rider, id, RIDER_GAP)) return false;
  const [upper, lower] = [world.solids.outline(rider), world.solids.outline(id)];
  const [a, b] = [halfBounds(upper), halfBounds(lower)];
  return (
    Math.abs(upper.centre.y - a.y - lower.centre.y - b.y) < RIDER_GAP &&
    Math.abs(upper.centre.x - lower.centre.x) < a.x + b.x &&
    Math.abs(upper.centre.z - lower.centre.z) < a.z + b.z
  );
}

/** Whether a collider is a machine that stands on this one, and has room to be lifted by `rise` metres. */
export function goesAlong(other: number, id: number, rise: number, world: RiderContext, depth = 0): boolean {
  if (!world.has(other, 'player') || !ridesOn(other, id, world) || depth > world.having('player').length) return false;
  if (rise <= 0) return true;
  const outline = world.solids.outline(other);
  const box = { centre: outline.centre, half: halfBounds(outline) };
  const overhead = gather(
    other,
    box,
    rise,
    world,
    0,
    (each) => each === id || goesAlong(each, other, rise, world, depth + 1),
  );
  return !advance(box, scale(UP, rise), overhead).bump;
}

/** Havok carries such a rider, so the stand-in under it needs its machine's whole velocity. */
export function hasBodyRider(id: number, world: RiderContext): boolean {
  const players = world.having('player');
  for (let i = 0; i < players.length; i++) {
    const other = players[i];
    if (world.has(other, 'body') && ridesOn(other, id, world)) return true;
  }
  return false;
}
