import type { Columns, Ids } from '../../ecs/registry';
import { getScaled, getVector } from '../../ecs/field';
import { peekVector } from '../../ecs/peek';
import { boxOf, type Placed } from '../../components/core/solid';
import { direction } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { halfBounds } from '../../math/solid';
import { penetrates } from '../../math/sweep';
import { addScaled, distance, length, normalize, scale, subtract, UP, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { gather, type Surroundings } from '../core/obstacles';
import { advance } from '../core/slide';
import { getClear } from '../core/squeeze';

/** What is carried rides this many metres above the walker's centre, and this far clear of its box. */
export const CHEST = 0.05;
export const CLEAR = 0.04;
/** Degrees from straight ahead at which to look for room, best first. */
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180];

type Needs = Columns<Placed | 'velocity'>;
export type CastContext = { solids: Pick<World['solids'], 'cast' | 'blocks'> };

/** Whether nothing that `blocks` is on the line between two points. */
export function isClear(
  from: Vector,
  to: Vector,
  blocks: (id: number) => boolean,
  world: CastContext,
  moving?: Ids,
): boolean {
  const far = distance(from, to);
  return far === 0 || !world.solids.cast(from, normalize(subtract(to, from)), far, 0, blocks, moving);
}

function halfOf(thing: number, yaw: number, columns: Needs): Vector {
  return halfBounds({ rotation: fromAngles(yaw), half: getScaled(columns.size, thing, 0.5) });
}

/** How far a thing that is turned to `yaw` gets along each of these moves from a player's chest. */
export function reachOut(
  id: number,
  thing: number,
  yaw: number,
  moves: readonly Vector[],
  columns: Needs,
  world: Surroundings & CastContext,
): { centre: Vector; fits: boolean }[] {
  const chest = addScaled(peekVector(columns.position, id), UP, CHEST);
  const half = halfOf(thing, yaw, columns);
  const travel = Math.max(...moves.map(length));
  const box = { centre: chest, half };
  const { centre: squeezed, obstacles } = getClear(box, (room) =>
    gather(id, box, travel, world, room, (other) => other === thing),
  );
  // Something wider than its carrier could be pushed out on the far side of a wall.
  if (!isClear(chest, squeezed, (other) => world.solids.blocks(other, id) && other !== thing, world))
    return moves.map(() => ({ centre: chest, fits: false }));
  return moves.map((move) => {
    const { centre } = advance({ centre: squeezed, half }, move, obstacles);
    const held = { centre, half };
    return {
      centre,
      fits: !penetrates(held, boxOf(columns, id)) && !obstacles.some(({ solid }) => penetrates(held, solid)),
    };
  });
}

/** The places by a player that faces `yaw` where a thing has room, best first: ahead, round about and overhead. */
export function roomFor(
  id: number,
  thing: number,
  yaw: number,
  columns: Needs,
  world: Surroundings & CastContext,
): Vector[] {
  const apart = addScaled(halfOf(thing, yaw, columns), getVector(columns.size, id), 0.5);
  // A character's box is axis-aligned, so it reaches further along a diagonal.
  const beside = (way: Vector): Vector =>
    scale(way, CLEAR + Math.min(apart.x / Math.abs(way.x), apart.z / Math.abs(way.z)));
  const moves = [...TURNS.map((turn) => beside(direction(yaw + turn))), scale(UP, apart.y + CLEAR - CHEST)];
  return reachOut(id, thing, yaw, moves, columns, world).flatMap(({ centre, fits }) => (fits ? [centre] : []));
}
