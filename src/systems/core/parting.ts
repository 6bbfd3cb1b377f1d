// Machines that start in one place pass through each other until they have parted.
import { MOST_ECHOES } from '../../components/core/player';
import { mayMeet } from '../../components/core/solid';
import type { Columns, Ids } from '../../ecs/registry';
import { boxesOverlap, type Solid } from '../../math/solid';
import { addScaled, vector } from '../../math/vector';
import type { World } from '../../world/world';

/** In metres. Machines that overlap by less than this only touch, as when one is placed on another. */
const LEAST_OVERLAP = 0.05;
/** They have parted once they are this many metres apart, which is further than either senses a contact. */
const PARTED_GAP = 0.1;

type Needs = Columns<'player' | 'position' | 'size'>;
type Context = Pick<World, 'has' | 'having' | 'isLive' | 'serialOf' | 'survivor'> & {
  solids: Pick<World['solids'], 'outline'>;
};

function overlap(a: number, b: number, margin: number, { solids }: Context): boolean {
  const box = (id: number): Solid => {
    const { centre, rotation, half } = solids.outline(id);
    return { shape: 'box', centre, rotation, half: addScaled(half, vector(1, 1, 1), margin / 2) };
  };
  return boxesOverlap(box(a), box(b));
}

/** Lets a new machine pass through those that it starts inside. Two that are both being played push each other apart. */
export function startInside(id: number, columns: Needs, world: Context): void {
  const { inside } = columns.player;
  for (const other of world.having('player')) {
    if (other === id || (world.isLive(id) && world.isLive(other)) || !mayMeet(columns, id, other)) continue;
    if (inside[id].includes(world.serialOf(other)) || !overlap(id, other, -LEAST_OVERLAP, world)) continue;
    inside[id] = [...inside[id], world.serialOf(other)];
    inside[other] = [...inside[other], world.serialOf(id)];
  }
}

export function startAllInside(ids: Ids, columns: Needs, world: Context): void {
  if (ids.some((id) => !world.isLive(id))) for (const id of ids) startInside(id, columns, world);
}

function attemptOf(id: number, { parked, echo }: Needs['player']): number {
  return parked[id] ? 0 : echo[id] || MOST_ECHOES + 1;
}

/**
 * Makes machines that have parted solid to each other, and tells Havok of the rest. There the later attempt passes through
 * the earlier, so that an echo goes through just what it did when it was played.
 */
export function parting(
  ids: Ids,
  { player }: Needs,
  _dt: number,
  world: Context & { physics: Pick<World['physics'], 'setPassing'> },
): void {
  const { inside } = player;
  let passing: Map<number, number[]> | undefined;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (inside[id].length === 0) continue;
    const others = inside[id]
      .flatMap((serial) => world.survivor(serial) ?? [])
      .filter((other) => overlap(Math.min(id, other), Math.max(id, other), PARTED_GAP, world));
    if (others.length < inside[id].length) inside[id] = others.map((other) => world.serialOf(other));
    const earlier = others.filter(
      (other) => (attemptOf(other, player) - attemptOf(id, player) || world.serialOf(other) - world.serialOf(id)) < 0,
    );
    if (earlier.length > 0) (passing ??= new Map()).set(id, earlier);
  }
  world.physics.setPassing(passing);
}
