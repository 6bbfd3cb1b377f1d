import { mayMeet, type Placed } from '../../components/core/solid';
import { HOPPED_OUT, SWAP_REACH } from '../../components/swapping';
import type { Columns } from '../../ecs/registry';
import { direction } from '../../math/heading';
import { closestPoint, halfBounds } from '../../math/solid';
import { penetrates } from '../../math/sweep';
import { addScaled, distance, length, scale, subtract, UP, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { gather, type Surroundings } from '../core/obstacles';
import { advance } from '../core/slide';

/** The offcut lands this many metres clear of its machine. It is more than `parting` asks for. */
const CLEAR = 0.15;
/** Degrees from the view at which it looks for room, best first. Straight ahead, its machine would hide it from the camera. */
const TURNS = [-45, 45, 0, -90, 90, -135, 135, 180];
/** It lands beside its machine only where there is ground within this many metres beneath. */
const LONGEST_DROP = 1.5;

export type ReachNeeds = Columns<Placed | 'player'>;
export type ReachContext = Surroundings &
  Pick<World, 'having' | 'environment' | 'labelOf' | 'sizeOf' | 'survivor' | 'serialOf'> & {
    solids: Pick<World['solids'], 'outline' | 'cast'>;
  };

/** Whether `swap` can do anything in this level. */
export function offersSwapping(world: Pick<World, 'having' | 'columns' | 'environment'>): boolean {
  return world.environment.hopOut.prefab !== '' || world.having('player').some((id) => world.columns.player.parked[id]);
}

/** Whether a player is the offcut alone, which has hopped out of a machine. */
export function isHoppedOut(id: number, { player }: Columns<'player'>): boolean {
  return player.origin[id] === HOPPED_OUT && !player.docked[id];
}

/** Metres between two surfaces. Going back and forth between convex shapes closes in on their nearest points. */
function gapBetween(a: number, b: number, { solids }: ReachContext): number {
  const [from, to] = [solids.outline(a), solids.outline(b)];
  let near = from.centre;
  for (let round = 0; round < 4; round++) near = closestPoint(from, closestPoint(to, near));
  return distance(near, closestPoint(to, near));
}

/** The nearest parked machine that a swap reaches. Of two that are equally near, the older. */
export function parkedInReach(id: number, columns: ReachNeeds, world: ReachContext): number | undefined {
  // Short of the reach, so that rounding does not decide.
  let least = SWAP_REACH - 1e-3;
  let nearest: number | undefined;
  for (const other of world.having('player')) {
    if (!columns.player.parked[other] || other === id || !mayMeet(columns, id, other, SWAP_REACH)) continue;
    const gap = gapBetween(id, other, world);
    if (gap < least && world.survivor(world.serialOf(other)) !== undefined) [least, nearest] = [gap, other];
  }
  return nearest;
}

/** Whether the level lets the offcut hop out of this machine. */
function mayHopOut(id: number, world: ReachContext): boolean {
  const { prefab } = world.environment.hopOut;
  return prefab !== '' && world.labelOf(id).prefab !== prefab;
}

/** Where the offcut lands: on ground beside its machine, or else on top, or else in the air beside it. */
export function landingOf(id: number, columns: ReachNeeds, world: ReachContext): Vector | undefined {
  if (!mayHopOut(id, world)) return undefined;
  const half = scale(world.sizeOf(world.environment.hopOut.prefab), 0.5);
  const outline = world.solids.outline(id);
  const [from, own] = [outline.centre, halfBounds(outline)];
  const apart = addScaled(own, half, 1);
  const level = addScaled(from, UP, half.y - own.y + CLEAR);
  const beside = TURNS.map((turn) => direction(columns.player.yaw[id] + turn)).map((way) =>
    addScaled(level, way, Math.min((apart.x + CLEAR) / Math.abs(way.x), (apart.z + CLEAR) / Math.abs(way.z))),
  );
  const isFree = (centre: Vector): boolean => {
    const [box, way] = [{ centre, half }, subtract(centre, from)];
    if (gather(id, box, 0, world, 0).some(({ solid }) => penetrates(box, solid))) return false;
    return !world.solids.cast(from, scale(way, 1 / length(way)), length(way), 0, (other) =>
      world.solids.blocks(other, id),
    );
  };
  const hasGround = (centre: Vector): boolean => {
    const box = { centre, half: scale(half, 0.5) };
    const drop = LONGEST_DROP + half.y / 2;
    return advance(box, scale(UP, -drop), gather(id, box, drop, world, 0)).bump !== undefined;
  };
  const free = beside.filter(isFree);
  return free.find(hasGround) ?? [addScaled(from, UP, apart.y + CLEAR)].find(isFree) ?? free.at(0);
}
