import { holds } from '../../ecs/condition';
import type { Columns } from '../../ecs/registry';
import type { World } from '../../world/world';
import { driveFlags, type Drivers } from '../core/driven-flags';
import { isClosed } from './parts';

type Parts = Columns<'relay' | 'delay' | 'timer' | 'toggle' | 'counter'>;
type Context = Drivers & Pick<World, 'having' | 'progress'>;

/** A longer chain of relays settles in the first ticks, and a loop may never. */
const MOST_PASSES = 16;

/** A jump to a checkpoint gives only its flags, so each part that drives one of them starts on. */
function takeUpFlags({ relay, delay, timer, toggle, counter }: Parts, world: Context): void {
  const flags = new Set(world.progress.flags);
  for (const id of world.having('relay')) if (flags.has(relay.sets[id])) relay.on[id] = 1;
  for (const id of world.having('toggle')) if (flags.has(toggle.sets[id])) toggle.on[id] = 1;
  for (const id of world.having('delay'))
    if (flags.has(delay.sets[id])) [delay.on[id], delay.waited[id]] = [1, delay.seconds[id]];
  for (const id of world.having('timer'))
    if (flags.has(timer.sets[id])) [timer.on[id], timer.left[id]] = [1, timer.seconds[id]];
  for (const id of world.having('counter'))
    if (flags.has(counter.sets[id])) [counter.on[id], counter.count[id]] = [1, counter.limit[id]];
}

function settleRelays({ relay }: Parts, world: Context): void {
  driveFlags(world);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stale = world.having('relay').filter((id) => relay.on[id] !== Number(isClosed(id, relay, world.flags)));
    if (stale.length === 0) return;
    for (const id of stale) relay.on[id] ^= 1;
    driveFlags(world);
  }
}

/**
 * Makes the parts agree with the flags before the first tick, so that what holds at the start is not taken for a press.
 * Parts that a checkpoint has restored agree already.
 */
export function settleLogic(_ids: unknown, columns: Parts, world: Context): void {
  if (world.progress.kept) return;
  takeUpFlags(columns, world);
  settleRelays(columns, world);
  for (const name of ['timer', 'toggle', 'counter'] as const)
    for (const id of world.having(name)) columns[name].held[id] = Number(holds(columns[name].when[id], world.flags));
}
