// TEMPORARY: the closed lists that the views' declarations replace. Nothing may import this in the end.
import type { Action } from '../components/core/actions';
import { STOCK_RULES } from '../mechanics/stock';
import { machineOf } from '../rules/machine';
import type { World } from '../world/world';

export const MACHINES = ['cube', 'walker', 'drone', 'gunner', 'ship'] as const;
export type MachineName = (typeof MACHINES)[number];
export const ACTIONS = STOCK_RULES.actions.names as Action[];
export const actionBits = (names: readonly string[]): number => STOCK_RULES.actions.masks(names);
export const machineName = (world: World, id: number): MachineName =>
  (machineOf(STOCK_RULES.machines, world, id)?.name ?? 'cube') as MachineName;
