import type { Condition } from '../ecs/condition';
import type { OwnPrefabs, StockPrefabs } from '../ecs/registry';
import type { Placement, Prefab } from '../world/prefab';
import type { EnvironmentValues } from './environment';
import type { MedalTimes } from './medals';
import type { Route } from './route';
import type { Run } from './run';

export const LEVEL_FORMAT = 1;

export type StockName = keyof StockPrefabs;
/** The prefabs that every level may place. */
export type SharedName = StockName | keyof OwnPrefabs;

/** Help that a player can ask for while `when` holds. An action in braces, such as `{jump}`, is drawn as its key. */
export type Hint = string | { readonly text: string; readonly when?: Condition };

/** Plain data, the same in TypeScript as in JSON. `Own` names the prefabs that the level adds. */
export interface Level<Own extends string = string> extends EnvironmentValues {
  /** The version of the file format. */
  readonly format: typeof LEVEL_FORMAT;
  /** The level's title. */
  readonly name: string;
  /** The level's own prefabs, by name. */
  readonly prefabs?: Readonly<Record<Own, Prefab<SharedName | NoInfer<Own>>>>;
  /** Where things stand. */
  readonly entities: readonly Placement<SharedName | NoInfer<Own>>[];
  /** How many earlier attempts may play beside the player, from 0 to 4. */
  readonly echoes?: number;
  /** How the autopilot wins. */
  readonly route?: Route;
  /** The inputs of a winning run, which the editor writes. It stands in for a `route` where there is none. */
  readonly proof?: Run;
  /** Given one at a time, on request, before Show me. */
  readonly hints?: readonly Hint[];
  /** The seconds within which a game awards each medal. Left out, they follow from the time of the route or the proof. */
  readonly medals?: MedalTimes;
}

/** Checks a level's prefab names, components and fields at compile time. */
export function defineLevel<Own extends string = never>(level: Level<Own>): Level {
  return level;
}
