import type { World } from './world';

export const MACHINES = ['cube', 'walker', 'drone', 'gunner', 'ship'] as const;
export type MachineName = (typeof MACHINES)[number];

/** The stock machine that a player is most like, which picks its controls, its gauges and its ghost. */
export function machineName(world: Pick<World, 'has'>, id: number): MachineName {
  if (world.has(id, 'ship')) return 'ship';
  if (world.has(id, 'gun')) return 'gunner';
  if (world.has(id, 'flight')) return 'drone';
  return world.has(id, 'character') ? 'walker' : 'cube';
}
