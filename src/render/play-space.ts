import { boxOf } from '../components/core/solid';
import type { Bounds } from '../math/bounds';
import { boundsOf, type Solid } from '../math/solid';
import { add, vector } from '../math/vector';
import type { World } from '../world/world';
import type { Zones } from './scenery/zones';

function spaceRound(solids: readonly Solid[]): Bounds {
  const [low, high] = [vector(), vector()];
  for (const bounds of solids.map(boundsOf)) {
    for (const axis of ['x', 'y', 'z'] as const) {
      low[axis] = Math.min(low[axis], bounds.low[axis]);
      high[axis] = Math.max(high[axis], bounds.high[axis]);
    }
  }
  return { low: add(low, vector(-10, 0, -2)), high: add(high, vector(10, 4, 2)) };
}

/** The space that needs shadows: the rooms and a little round them if play stays there, or else everything solid. */
export function playSpace(world: World, { rooms }: Zones): Bounds {
  const indoors = spaceRound(rooms);
  const isIndoors = (id: number): boolean => {
    const { low, high } = boundsOf(boxOf(world.columns, id));
    return (['x', 'z'] as const).every((axis) => low[axis] <= indoors.high[axis] && high[axis] >= indoors.low[axis]);
  };
  const stops = [...world.having('player'), ...world.having('checkpoint'), ...world.having('goal')];
  if (rooms.length > 0 && stops.every(isIndoors)) return indoors;
  return spaceRound([...rooms, ...world.having('collider').map((id) => world.solids.outline(id))]);
}
