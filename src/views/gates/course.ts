import type { World } from '../../world/world';

/** A level's gates in the order they are flown. `gates[passed]` is the next, if any is left. */
export function courseOf(world: World): { gates: number[]; passed: number } {
  const isGate = (id: number | undefined): id is number => id !== undefined && world.has(id, 'gate');
  const checkpoints = world.checkpoints.ids;
  return {
    gates: checkpoints.filter(isGate),
    passed: checkpoints.slice(0, world.progress.checkpoint + 1).filter(isGate).length,
  };
}

/** The gate that was flown through in the latest tick, if one was. */
export function gateJustPassed(world: World): number | undefined {
  if (!world.events.some(({ type }) => type === 'checkpoint')) return undefined;
  const id = world.checkpoints.ids[world.progress.checkpoint];
  return id !== undefined && world.has(id, 'gate') ? id : undefined;
}
