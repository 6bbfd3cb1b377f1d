import type { Placed } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import { getTriple, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { rayDistance } from '../../math/solid';
import { length, normalize, subtract, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { forEachPair } from './pairs';
import { EPSILON, gapTo, type TouchContext } from './touches';
import { setFlag } from './triggers';
import { isReached } from './volumes';

/** Set on winning, so that a level can react. */
export const WON_FLAG = 'won';
/** A level that is won with this set has its extra marked as found. */
export const EXTRA_FLAG = 'extra';
const BURN_SECONDS = 0.7;

export function win(world: Pick<World, 'end' | 'outcome' | 'flags' | 'emit'>): void {
  if (world.outcome !== 'playing') return;
  setFlag(world, WON_FLAG);
  world.end({ type: 'won' });
}

/** Wins the level when a player touches a goal. */
export function goals(ids: Ids, { volume }: Columns<'volume'>, _dt: number, world: Parameters<typeof win>[0]): void {
  for (let i = 0; i < ids.length; i++) if (isReached(volume, ids[i])) win(world);
}

/** Loses the level when a hazard is occupied, and burns the other bodies whose centres enter one. */
export function hazards(
  ids: Ids,
  columns: Columns<Placed | 'hazard' | 'volume'>,
  _dt: number,
  world: TouchContext & Pick<World, 'end' | 'flags' | 'having' | 'attach' | 'emit' | 'targetOf'>,
): void {
  const { hazard, volume, position } = columns;
  const { motion } = world;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (isReached(volume, id)) world.end({ type: 'lost', cause: hazard.cause[id] });
  }
  forEachPair(ids, world.having('body'), columns, world, 0, (id, body, reach) => {
    if (!holds(volume.when[id], world.flags)) return;
    if (world.has(body, 'player') || world.has(body, 'fade') || world.has(body, 'fireproof')) return;
    if (gapTo(id, body, columns, world) > reach + EPSILON) return;
    const back = subtract(motion.travel(id), motion.travel(body));
    if (rayDistance(world.solids.box(id), getVector(position, body), normalize(back)) > length(back)) return;
    world.attach(body, 'fade', { duration: BURN_SECONDS });
    world.emit({ type: 'burned', target: world.targetOf(body), point: getTriple(position, body) });
  });
}

/** Removes whatever has fallen out of the level. A machine that is being played is stopped there instead, and loses. */
export function falls(
  ids: Ids,
  { position, velocity }: Columns<'position' | 'velocity'>,
  _dt: number,
  world: Pick<World, 'bottom' | 'isLive' | 'end' | 'destroy'>,
): void {
  const { y } = position;
  const { bottom } = world;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (y[id] >= bottom) continue;
    if (world.isLive(id)) {
      setVector(velocity, id, ZERO);
      world.end({ type: 'lost', cause: 'That was the edge of the world.' });
    } else {
      world.destroy(id);
    }
  }
}
