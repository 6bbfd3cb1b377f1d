import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { STOCK_PREFABS } from './stock';
import type { Trial } from './trial';

export const MACHINES = ['cube', 'magnet-cube', 'walker', 'gunner', 'drone', 'ship'] as const;

export function sizeOf(prefab: string): Triple {
  return STOCK_PREFABS.get(prefab)?.size ?? (prefab.endsWith('cube') ? [1, 1, 1] : [0, 0, 0]);
}

/** A machine whose underside is at this point. */
export function machine(prefab: string, name: string, [x, y, z]: Triple, rest: Partial<Placement> = {}): Placement {
  return { prefab, name, position: [x, y + sizeOf(prefab)[1] / 2, z], pitch: 0, ...rest };
}

export function parked(prefab: string, name: string, at: Triple, rest: Partial<Placement> = {}): Placement {
  return machine(prefab, name, at, { player: { parked: true }, ...rest });
}

export function undersideOf(trial: Trial, name: string): number {
  return trial.position(name).y - trial.world.columns.size.y[trial.all(name)[0]] / 2;
}

/** The name of the machine that the player is in. */
export function driven({ game, world }: Trial): string | undefined {
  return game.player === undefined ? undefined : world.targetOf(game.player);
}

export function swap(trial: Trial): Trial {
  return trial.play({ ticks: 1, hold: ['swap'] }).idle(1);
}

/** Makes a machine an echo that does one thing for ever. */
export function asEcho(trial: Trial, name: string, forward = 0, hold: readonly string[] = []): number {
  const { world, game } = trial;
  const [id] = trial.all(name);
  world.columns.player.parked[id] = 0;
  world.columns.player.echo[id] = 1;
  world.setIntent(id, { ...game.idle(), ...game.viewOf(id), forward, held: game.rules.actions.masks(hold) });
  return id;
}
