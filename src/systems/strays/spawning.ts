import { boxOf } from '../../components/core/solid';
import { holds } from '../../ecs/condition';
import type { Columns, Ids } from '../../ecs/registry';
import type { World } from '../../world/world';
import { periodsPassed } from '../core/periods';
import { setFlag } from '../core/triggers';
import type { Course, CourseContext } from './course';
import { Neighbourhoods } from './neighbourhoods';
import { findSpots } from './placing';
import { hasFloor } from './standing';
import { startStray } from './starting';

/** Rounds of tries in one tick. What still finds no room waits for the next. */
const MAX_ROUNDS = 24;
// At level start there is no time limit: it continues until this many rounds in a row find no room, or until rounds
// times strays reaches the budget.
const MAX_FAILED_ROUNDS = 150;
const START_BUDGET = 2_000_000;
/** More fields than this share their failed rounds. Once this many have had no room in a tick, the rest take turns. */
const FIELDS_IN_FULL = 32;
/** Ticks between such a field's turns. */
const TURNS = 16;

type Needs = Course & Columns<'spawner'>;
type Context = CourseContext &
  Pick<World, 'tick' | 'flags' | 'random' | 'having' | 'spawnAll' | 'placementKey' | 'sizeOf' | 'serialOf' | 'emit'>;

/** Places each field's initial strays. A field with no floor is one itself, which nothing flies below. */
export function setUpFields(ids: Ids, columns: Needs, world: Context & Pick<World, 'ground'>): void {
  const { limit, initial, when, sets } = columns.spawner;
  const near = new Neighbourhoods(ids, columns, world);
  for (const id of ids) {
    surveyField(id, columns, world);
    world.ground = Math.min(world.ground, columns.position.y[id]);
    if (!holds(when[id], world.flags)) continue;
    if (limit[id] === 0) setFlag(world, sets[id]);
    place(id, Math.min(initial[id], limit[id]), true, near, columns, world);
  }
}

/** Adds one stray to each field every period, up to its limit, and any initial ones that are still missing. */
export function fieldSpawn(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { period, limit, initial, when, sets, waited, appeared, caught } = columns.spawner;
  let near: Neighbourhoods | undefined;
  let full = 0;
  for (const id of ids) {
    surveyField(id, columns, world);
    if (!holds(when[id], world.flags)) continue;
    if (caught[id] >= limit[id]) setFlag(world, sets[id]);
    if (appeared[id] >= limit[id]) continue;
    const owed = Math.max(0, Math.min(initial[id], limit[id]) - appeared[id]);
    const due = Math.min(periodsPassed(id, columns.spawner, dt), limit[id] - appeared[id] - owed);
    if (owed + due === 0) continue;
    near ??= new Neighbourhoods(ids, columns, world);
    const mayTry = full < FIELDS_IN_FULL || (world.tick + world.serialOf(id)) % TURNS === 0;
    const placed = mayTry ? place(id, owed + due, false, near, columns, world) : 0;
    if (placed === 0) full++;
    // With no room one spawn stays due, but further ones do not accumulate.
    if (due > 0 && placed < owed + due) waited[id] = period[id];
  }
}

function surveyField(id: number, columns: Needs, world: Context): void {
  const { surveyed, grounded, prefab } = columns.spawner;
  if (!surveyed[id]) grounded[id] = hasFloor(boxOf(columns, id), world.sizeOf(prefab[id]), world) ? 1 : 0;
  surveyed[id] = 1;
}

/** Returns how many it placed. */
function place(
  id: number,
  count: number,
  atStart: boolean,
  near: Neighbourhoods,
  columns: Needs,
  world: Context,
): number {
  const { prefab, appeared } = columns.spawner;
  const mostDry = atStart ? MAX_FAILED_ROUNDS * Math.min(1, FIELDS_IN_FULL / world.having('spawner').length) : 1;
  let placed = 0;
  const placement = { prefab: prefab[id], [world.placementKey('stray')]: {} };
  const hasTime = (round: number): boolean =>
    round < MAX_ROUNDS || (atStart && round * (world.having('stray').length + 100) < START_BUDGET);
  for (let round = 0, dry = 0; placed < count && dry < mostDry && hasTime(round); round++) {
    // A few tries show whether there is any room, so a full field is cheap however many strays are missing.
    const wanted = Math.min(count - placed, round === 0 ? 1 : Infinity);
    const { spots, chosen } = findSpots(id, wanted, world.sizeOf(prefab[id]), near.of(id), columns, world);
    const strays = world.spawnAll(placement, chosen.length, (i) => ({
      position: spots.centre(chosen[i]),
      yaw: spots.yaw[chosen[i]],
    }));
    for (let i = 0; i < strays.length; i++) {
      const spawned = strays[i];
      startStray(spawned, world.serialOf(id), columns, world);
      columns.stray.spawned[spawned] = 1;
      columns.stray.grounded[spawned] = columns.spawner.grounded[id];
      columns.stray.slopeX[spawned] = spots.slopeX[chosen[i]];
      columns.stray.slopeZ[spawned] = spots.slopeZ[chosen[i]];
      near.add(spawned);
    }
    appeared[id] += strays.length;
    placed += strays.length;
    if (strays.length < chosen.length) break;
    dry = chosen.length === 0 ? dry + 1 : 0;
  }
  return placed;
}
