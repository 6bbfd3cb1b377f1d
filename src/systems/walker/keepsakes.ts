import type { Columns, Ids } from '../../components';
import { holds } from '../../components/condition';
import { getTriple, getVector, setVector } from '../../components/field';
import { boxOf, type Placed } from '../../components/solid';
import { distanceTo } from '../../math/solid';
import { addScaled, distance, fromTriple, UP, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { setFlag } from '../level/triggers';

/** A keepsake this many metres from home is as good as there. */
const NEAR_HOME = 1.2;
/** It comes back above a player who is standing on its home, by this many metres. */
const OVERHEAD = 2.2;
/** It is called back this many metres before it would have fallen out of the level. */
const BRINK = 10;

type Needs = Columns<Placed | 'keepsake' | 'velocity' | 'spin'>;
type Context = Pick<World, 'flags' | 'has' | 'having' | 'bottom' | 'destroy' | 'emit' | 'targetOf'> & {
  physics: Pick<World['physics'], 'place' | 'pushMotion'>;
};

/** Brings back each keepsake that has been left, and removes those that were handed in before a restart. */
export function keepsakes(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { keepsake, position, velocity, spin } = columns;
  for (const id of ids) {
    if (world.flags.has(keepsake.sets[id])) world.destroy(id);
    const home = fromTriple((keepsake.home[id] ??= getTriple(position, id)));
    const isLeft =
      holds(keepsake.when[id], world.flags) &&
      !world.has(id, 'carried') &&
      distance(getVector(position, id), home) > NEAR_HOME;
    keepsake.away[id] = isLeft ? keepsake.away[id] + dt : 0;
    const isFalling = position.y[id] < world.bottom + BRINK && !world.has(id, 'carried');
    if (keepsake.away[id] < keepsake.patience[id] && !isFalling) continue;
    const isTaken = world
      .having('player')
      .some((player) => distanceTo(boxOf(columns, player), home) < columns.size.y[id]);
    keepsake.away[id] = 0;
    setVector(position, id, addScaled(home, UP, isTaken ? OVERHEAD : 0));
    setVector(velocity, id, ZERO);
    setVector(spin, id, ZERO);
    world.physics.place(id);
    world.physics.pushMotion(id);
    world.emit({ type: 'returned', target: world.targetOf(id), point: getTriple(position, id) });
  }
}

/** Has each socket take the keepsakes that are inside it, carried or not. */
export function sockets(
  ids: Ids,
  columns: Columns<Placed | 'socket' | 'keepsake'>,
  _dt: number,
  world: Pick<World, 'flags' | 'having' | 'survivor' | 'serialOf' | 'destroy' | 'emit' | 'targetOf'>,
): void {
  const { socket, keepsake, position } = columns;
  for (const id of ids) {
    for (const thing of world.having('keepsake')) {
      if (
        !keepsake.fits[thing] ||
        world.survivor(world.serialOf(thing)) === undefined ||
        distanceTo(boxOf(columns, id), getVector(position, thing)) > 0
      )
        continue;
      world.destroy(thing);
      setFlag(world, keepsake.sets[thing]);
      setFlag(world, socket.counts[id].find((flag) => !world.flags.has(flag)) ?? '');
      world.emit({ type: 'delivered', target: world.targetOf(thing), point: getTriple(position, id) });
    }
  }
}
