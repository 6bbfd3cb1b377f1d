import { holds, holdsAny, isEmpty, type Condition } from '../../ecs/condition';
import { getTriple, type Column } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import type { World } from '../../world/world';

// These systems only read flags and write `on`. `driven flags` sets the flags in the next tick, so the order of the
// parts never matters, and a loop of them costs no more than a chain.

type Context = Pick<World, 'flags' | 'tick' | 'emit' | 'targetOf' | 'has'>;
type Change =
  { type: 'switched'; on: boolean } | { type: 'counted'; count: number; limit: number } | { type: 'ticked' };

/** A part that changes again within this many ticks emits nothing, so that a loop does not buzz. */
const QUIET_TICKS = 6;

/** Emits what a visible part did. */
function announce(
  id: number,
  changed: Column,
  { position }: Columns<'position'>,
  world: Context,
  change: Change,
): void {
  if (world.tick - changed[id] >= QUIET_TICKS && world.has(id, 'renderable'))
    world.emit({ ...change, target: world.targetOf(id), point: getTriple(position, id) });
  changed[id] = world.tick;
}

function switchTo(
  on: boolean,
  id: number,
  part: { on: Column; changed: Column },
  columns: Columns<'position'>,
  world: Context,
): void {
  if (part.on[id] === Number(on)) return;
  part.on[id] = Number(on);
  announce(id, part.changed, columns, world, { type: 'switched', on });
}

/** Whether `when` began to hold in this tick. It updates `held`. */
function begins(id: number, part: { when: Column<Condition>; held: Column }, flags: ReadonlySet<string>): boolean {
  const before = part.held[id];
  part.held[id] = Number(holds(part.when[id], flags));
  return part.held[id] > before;
}

function passesSecond(before: number, now: number): boolean {
  return now > 0 && Math.ceil(now) < Math.ceil(before);
}

export function isClosed(id: number, { when, any }: Columns['relay'], flags: ReadonlySet<string>): boolean {
  return holds(when[id], flags) && (isEmpty(any[id]) || holdsAny(any[id], flags));
}

export function sensors(ids: Ids, { sensor, volume }: Columns<'sensor' | 'volume'>): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    sensor.on[id] = volume.occupied[id];
  }
}

export function relays(ids: Ids, columns: Columns<'relay' | 'position'>, _dt: number, world: Context): void {
  for (const id of ids) switchTo(isClosed(id, columns.relay, world.flags), id, columns.relay, columns, world);
}

export function delays(ids: Ids, columns: Columns<'delay' | 'position'>, dt: number, world: Context): void {
  const { delay } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const isHeld = holds(delay.when[id], world.flags);
    const before = delay.seconds[id] - delay.waited[id];
    const left = isHeld ? countDown(before, dt) : delay.seconds[id];
    delay.waited[id] = delay.seconds[id] - left;
    if (passesSecond(before, left)) announce(id, delay.changed, columns, world, { type: 'ticked' });
    switchTo(isHeld && left === 0, id, delay, columns, world);
  }
}

export function timers(ids: Ids, columns: Columns<'timer' | 'position'>, dt: number, world: Context): void {
  const { timer } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const isFull = begins(id, timer, world.flags) || (timer.waits[id] && timer.held[id]);
    const before = timer.left[id];
    timer.left[id] = isFull ? timer.seconds[id] : countDown(before, dt);
    if (passesSecond(before, timer.left[id])) announce(id, timer.changed, columns, world, { type: 'ticked' });
    switchTo(timer.left[id] > 0, id, timer, columns, world);
  }
}

export function toggles(ids: Ids, columns: Columns<'toggle' | 'position'>, _dt: number, world: Context): void {
  const { toggle } = columns;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (begins(id, toggle, world.flags)) switchTo(!toggle.on[id], id, toggle, columns, world);
  }
}

export function counters(ids: Ids, columns: Columns<'counter' | 'position'>, _dt: number, world: Context): void {
  const { counter } = columns;
  for (const id of ids) {
    const before = counter.count[id];
    const limit = counter.limit[id];
    const added = Number(begins(id, counter, world.flags));
    const isReset = !isEmpty(counter.reset[id]) && holds(counter.reset[id], world.flags);
    const count = isReset ? 0 : Math.min(limit, before + added);
    counter.count[id] = count;
    if (count !== before && count < limit && !counter.on[id])
      announce(id, counter.changed, columns, world, { type: 'counted', count, limit });
    switchTo(count === limit, id, counter, columns, world);
  }
}
