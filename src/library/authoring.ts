// The part of the library that levels and mechanics are written with. It needs neither Node nor a page.
import type { StockName } from '../document/level';
import { condition } from '../ecs/condition';
import { choice, color, meaning, ownNumber, ownTriple, serial, text, toggle } from '../ecs/field';
import { collision } from '../systems/characters/collision';
import { emission } from '../systems/core/emission';
import { fade } from '../systems/core/fade';
import { movement } from '../systems/core/movement';
import { turning } from '../systems/core/turning';
import { spawn } from '../systems/dispensers';
import { belts } from '../systems/platforms/belts';
import { doors } from '../systems/platforms/doors';
import { lifts } from '../systems/platforms/lifts';
import type { Prefab } from '../world/prefab';
import { STOCK } from './stock';

// The stock features' types come with this.
import '../mechanics';

export { defineComponent } from '../ecs/component';
export { holds } from '../ecs/condition';
export { defineLevel } from '../document/level';
export { definePrefab } from '../prefabs/core/define';
export { atan2, cos, sin } from '../math/trig';
export { steeringOf } from '../systems/core/control';
export { kit } from './kit';
export * as math from './math';
export { defineGame } from '../rules/game-definition';
export { defineMechanic } from '../rules/mechanic';

export type { Columns } from './columns';
export type { Ids, OwnComponents, OwnEvents, OwnPrefabs, OwnSteps } from '../ecs/registry';
export type { Script } from '../formats/script';
export type { Level, SharedName as PrefabName } from '../document/level';
export type { MedalTimes } from '../document/medals';
export type { Unplaced } from '../levels/kit/placing';
export type { Route } from '../document/route';
export type { Quaternion } from '../math/quaternion';
export type { Triple, Vector } from '../math/vector';
export type { GameDefinition } from '../rules/game-definition';
export type { Behaviour, Senses, Wish } from '../rules/routes';
export type { GameEvent } from '../world/events';
export type { Kit } from './kit';
export type { Report } from '../sim/report';
export type { Mechanic } from '../rules/mechanic';
export type { Placement, Prefab } from '../world/prefab';
export type { RayHit } from '../world/queries';
export type { World } from '../world/world';

/** A copy that cannot be changed, since every world shares the stock prefabs. */
function frozen(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, frozen(part)])));
}

/** The kinds of field that `defineComponent` takes. */
export const field = {
  number: ownNumber,
  toggle,
  text,
  color,
  choice,
  triple: ownTriple,
  serial,
  condition,
  meaning,
} as const;

/** Every stock prefab by name, with all that it inherits. */
export const prefabs = frozen(Object.fromEntries(STOCK.prefabs)) as Readonly<Record<StockName, Prefab<never>>>;

/** The core systems: plain functions of ids, columns and `dt`. */
export const systems = { movement, turning, collision, spawn, emission, fade, belts, lifts, doors } as const;
