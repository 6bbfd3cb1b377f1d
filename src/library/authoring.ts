// The part of the library that levels and mechanics are written with. It needs neither Node nor a page.
import { choice, color, number, serial, text, toggle, triple } from '../components/field';
import { STOCK_PREFABS, type StockName } from '../prefabs';
import { collision } from '../systems/character/collision';
import { emission } from '../systems/emission';
import { fade } from '../systems/fade';
import { belts } from '../systems/machines/belts';
import { doors } from '../systems/machines/doors';
import { lifts } from '../systems/machines/lifts';
import { movement } from '../systems/movement';
import { spawn } from '../systems/spawn';
import { turning } from '../systems/turning';
import type { Prefab } from '../world/prefab';

export { defineComponent } from '../components/component';
export { defineLevel } from '../levels/level';
export { definePrefab } from '../prefabs/define';
export { defineMechanic } from '../sim/rules';

export type { Columns, Ids, OwnComponents } from '../components';
export type { Script } from '../formats/script';
export type { Level } from '../levels/level';
export type { Report } from '../sim/report';
export type { Mechanic } from '../sim/rules';
export type { Placement, Prefab } from '../world/prefab';
export type { World } from '../world/world';

/** A copy that cannot be changed, since every world shares the stock prefabs. */
function frozen(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, frozen(part)])));
}

/** The kinds of field that `defineComponent` takes. */
export const field = { number, toggle, text, color, choice, triple, serial } as const;

/** Every stock prefab by name, with all that it inherits. */
export const prefabs = frozen(Object.fromEntries(STOCK_PREFABS)) as Readonly<Record<StockName, Prefab<never>>>;

/** The core systems: plain functions of ids, columns and `dt`. */
export const systems = { movement, turning, collision, spawn, emission, fade, belts, lifts, doors } as const;
