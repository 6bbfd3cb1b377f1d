import type { Havok } from '../../src/physics/havok';
import type { Game } from '../../src/sim/game';
import { newGame } from '../../tests/support/stock';

export const MANY = 100_000;
export const SEED = 1;

/** In metres, for one thing to each 10 m². */
export function sideFor(count: number): number {
  return Math.sqrt(count * 10);
}

/** A whole level: a floor, a field full of strays, and a player above them. */
export function swarmOf(havok: Havok, count: number, side = sideFor(count)): Game {
  const entities = [
    { prefab: 'block', position: [0, -0.5, 0], size: [side, 1, side] },
    { prefab: 'stray-spawner', position: [0, 0, 0], size: [side, 1, side], spawner: { initial: count, limit: count } },
    { prefab: 'decor', position: [0, 3, 0], player: {} },
  ] as const;
  return newGame(havok, { format: 1, name: 'Benchmark', entities }, SEED);
}
