import { driverOf } from '../components/core/player';
import { boxOf, type Placed } from '../components/core/solid';
import { machineFlag } from '../components/docks';
import { getTriple, getVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unrotate } from '../math/quaternion';
import { subtract } from '../math/vector';
import type { Placement } from '../world/prefab';
import type { World } from '../world/world';
import { startInside } from './core/parting';
import { setFlag } from './core/triggers';
import { actsOn } from './core/volumes';

/** A new machine starts this many metres off the ground, so that a ship is not touching it. */
const CLEARANCE = 0.05;

type Needs = Columns<'dock' | 'volume' | 'player' | 'attached' | Placed>;
type Context = Parameters<typeof actsOn>[3] &
  Parameters<typeof startInside>[2] &
  Pick<World, 'having' | 'labelOf' | 'targetOf' | 'serialOf' | 'sizeOf' | 'prefabs'> &
  Pick<World, 'outcome' | 'flags' | 'pace' | 'isFull' | 'spawn' | 'destroy' | 'emit'>;

/** Touching is not enough: a larger machine might reach the next dock, and be swapped straight back. */
function isOver(player: number, dock: number, columns: Needs): boolean {
  if (columns.volume.everywhere[dock]) return true;
  const { centre, rotation, half } = boxOf(columns, dock);
  const { x, z } = unrotate(rotation, subtract(getVector(columns.position, player), centre));
  return Math.abs(x) <= half.x && Math.abs(z) <= half.z;
}

/** The prefab that a dock last made of the player, if any did. */
export function dockedMachine({ prefabs, flags }: Pick<World, 'prefabs' | 'flags'>): string | undefined {
  return [...prefabs.keys()].find((prefab) => flags.has(machineFlag(prefab)));
}

/** A restart gives the player the machine that it had at the checkpoint. */
export function asDocked(placement: Placement, world: Pick<World, 'prefabs' | 'flags'>): Placement {
  const [prefab, { name, position, yaw }] = [dockedMachine(world), placement];
  return prefab === undefined ? placement : { prefab, name, position, yaw };
}

/** Has the flag `machine:<prefab>` say which machine a dock gave the player, or that none did. */
export function flagDocked(prefab: string | undefined, world: Pick<World, 'prefabs' | 'flags' | 'emit'>): void {
  const before = dockedMachine(world);
  if (before !== undefined) world.flags.delete(machineFlag(before));
  if (prefab !== undefined) setFlag(world, machineFlag(prefab));
}

function change(old: number, prefab: string, columns: Needs, world: Context): number {
  const { player, position, size, attached } = columns;
  const [x, y, z] = getTriple(position, old);
  const height = y + (world.sizeOf(prefab).y - size.y[old]) / 2 + CLEARANCE;
  const id = world.spawn({ prefab, name: world.labelOf(old).name, position: [x, height, z], yaw: player.yaw[old] });
  // A button held through the change is not a new press.
  for (const field of ['held', 'echo', 'parked'] as const) player[field][id] = player[field][old];
  player.origin[id] = player.origin[old];
  player.docked[id] = Number(player.origin[old] !== '');
  for (const child of world.having('parent'))
    if (attached.parent[child] === world.serialOf(old)) attached.parent[child] = world.serialOf(id);
  world.destroy(old);
  world.emit({ type: 'docked', target: world.targetOf(id), point: [x, height, z], ...driverOf(player, id) });
  return id;
}

/** Changes each machine that is on a dock for the dock's own. Where docks overlap, the first placed counts. */
export function docks(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  if (world.outcome !== 'playing') return;
  for (const old of world.having('player')) {
    const touched = ids.find((id) => actsOn(id, old, columns, world) && isOver(old, id, columns));
    const prefab = touched === undefined ? undefined : columns.dock.prefab[touched];
    if (prefab === undefined || prefab === world.labelOf(old).prefab || world.isFull) continue;
    if (world.survivor(world.serialOf(old)) === undefined) continue;
    const id = change(old, prefab, columns, world);
    startInside(id, columns, world);
    if (world.isLive(id)) flagDocked(prefab, world);
    // Bullet time goes with the machine that had it.
    world.pace = 1;
  }
}
