import { boxOf, type Placed } from '../../components/core/solid';
import { getTriple, getVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { distanceTo } from '../../math/solid';
import type { World } from '../../world/world';
import { forEachPair, type PairContext } from '../core/pairs';
import { setFlag } from '../core/triggers';

type Context = PairContext &
  Pick<World, 'flags' | 'having' | 'survivor' | 'serialOf' | 'destroy' | 'emit' | 'targetOf'>;

/** Has each socket take the keepsakes that are inside it, carried or not. Where sockets overlap, the oldest does. */
export function sockets(ids: Ids, columns: Columns<Placed | 'socket' | 'keepsake'>, _dt: number, world: Context): void {
  const { socket, keepsake, position } = columns;
  /** By keepsake. */
  let takers: Map<number, number> | undefined;
  const offer = (thing: number, id: number): void => {
    if (!keepsake.fits[thing] || takers?.has(thing) || world.survivor(world.serialOf(thing)) === undefined) return;
    if (distanceTo(boxOf(columns, id), getVector(position, thing)) === 0) (takers ??= new Map()).set(thing, id);
  };
  forEachPair(world.having('keepsake'), ids, columns, world, 0, offer);
  if (!takers) return;

  const older = (a: number, b: number): number => world.serialOf(a) - world.serialOf(b);
  for (const [thing, id] of [...takers].sort((a, b) => older(a[1], b[1]) || older(a[0], b[0]))) {
    world.destroy(thing);
    setFlag(world, keepsake.sets[thing]);
    setFlag(world, socket.counts[id].find((flag) => !world.flags.has(flag)) ?? '');
    world.emit({ type: 'delivered', target: world.targetOf(thing), point: getTriple(position, id) });
  }
}
