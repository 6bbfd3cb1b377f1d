import { boxOf, type Placed } from '../components/core/solid';
import { machineFlag } from '../components/docks';
import { getTriple, getVector } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { unrotate } from '../math/quaternion';
import { subtract } from '../math/vector';
import type { Placement } from '../world/prefab';
import type { World } from '../world/world';
import { setFlag } from './core/triggers';

/** A new machine starts this many metres off the ground, so that a ship is not touching it. */
const CLEARANCE = 0.05;

type Needs = Columns<'dock' | 'volume' | 'player' | 'attached' | Placed>;
type Context = Pick<World, 'having' | 'labelOf' | 'targetOf' | 'serialOf' | 'sizeOf' | 'prefabs'> &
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

function swap(old: number, prefab: string, { player, position, size, attached }: Needs, world: Context): void {
  const [x, y, z] = getTriple(position, old);
  const height = y + (world.sizeOf(prefab).y - size.y[old]) / 2 + CLEARANCE;
  const id = world.spawn({ prefab, name: world.labelOf(old).name, position: [x, height, z], yaw: player.yaw[old] });
  // A button held through the change is not a new press.
  player.held[id] = player.held[old];
  for (const child of world.having('parent'))
    if (attached.parent[child] === world.serialOf(old)) attached.parent[child] = world.serialOf(id);
  world.destroy(old);
  world.emit({ type: 'docked', target: world.targetOf(id), point: [x, height, z] });
}

/** Puts the players in the machine of the dock that one of them is on. Where docks overlap, the first placed counts. */
export function docks(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const players = world.having('player');
  const touched = ids.find((id) => columns.volume.occupied[id] && players.some((each) => isOver(each, id, columns)));
  if (touched === undefined || world.outcome !== 'playing') return;
  const prefab = columns.dock.prefab[touched];
  if (players.every((id) => world.labelOf(id).prefab === prefab)) return;
  for (const id of players) if (!world.isFull) swap(id, prefab, columns, world);
  const before = dockedMachine(world);
  if (before !== undefined) world.flags.delete(machineFlag(before));
  setFlag(world, machineFlag(prefab));
  // Bullet time goes with the machine that had it.
  world.pace = 1;
}
