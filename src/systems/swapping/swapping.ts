import { maskOf } from '../../components/core/actions';
import { driverOf } from '../../components/core/player';
import { HOP_TICKS, HOPPED_OUT, SWAPPING_ACTIONS } from '../../components/swapping';
import { getTriple, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { addScaled, toTriple, UP } from '../../math/vector';
import type { World } from '../../world/world';
import { flagMachine } from './origins';
import { isHoppedOut, landingOf, parkedInReach, type ReachContext, type ReachNeeds } from './reach';

const SWAP = maskOf(SWAPPING_ACTIONS.swap);

type Context = ReachContext &
  Pick<
    World,
    'isLive' | 'isFull' | 'spawn' | 'destroy' | 'emit' | 'targetOf' | 'flags' | 'prefabs' | 'pace' | 'attach'
  >;

function hopOut(id: number, columns: ReachNeeds, world: Context): number | undefined {
  const landing = world.isFull ? undefined : landingOf(id, columns, world);
  if (!landing) return undefined;
  const out = world.spawn({
    prefab: world.environment.hopOut.prefab,
    position: toTriple(landing),
    yaw: columns.player.yaw[id],
  });
  columns.player.origin[out] = HOPPED_OUT;
  return out;
}

/** Moves whoever drives one machine into another, with the view's yaw, the light and the buttons that are down. */
function move(from: number, to: number, { player }: Columns<'player'>): void {
  for (const field of ['echo', 'yaw', 'held', 'flashlight'] as const) player[field][to] = player[field][from];
  player.parked[to] = player.pressed[to] = 0;
  player.parked[from] = 1;
  for (const field of ['echo', 'right', 'forward', 'held', 'pressed', 'flashlight'] as const) player[field][from] = 0;
}

/** On a press of `swap`, moves the offcut into the nearest parked machine, or else out of its own if the level allows. */
export function swapping(ids: Ids, columns: ReachNeeds & Columns<'hop'>, _dt: number, world: Context): void {
  const { player, position, size, hop } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!(player.pressed[id] & SWAP) || world.survivor(world.serialOf(id)) === undefined) continue;
    const to = parkedInReach(id, columns, world) ?? hopOut(id, columns, world);
    if (to === undefined) continue;
    move(id, to, columns);
    const isAlone = isHoppedOut(id, columns);
    if (isAlone) world.destroy(id);
    world.attach(to, 'hop');
    setVector(hop.from, to, addScaled(getVector(position, id), UP, isAlone ? 0 : size.y[id] / 2));
    hop.width[to] = isAlone ? size.x[id] : 0;
    world.emit({
      type: 'swapped',
      target: world.targetOf(to),
      point: getTriple(position, to),
      left: world.targetOf(id),
      from: getTriple(position, id),
      ...driverOf(player, to),
    });
    if (world.isLive(to)) flagMachine(to, columns, world);
    // Bullet time goes with the machine that had it.
    world.pace = 1;
  }
}

export function hopping(ids: Ids, { hop }: Columns<'hop'>, _dt: number, world: Pick<World, 'detach'>): void {
  for (const id of ids) if (++hop.ticks[id] >= HOP_TICKS) world.detach(id, 'hop');
}
