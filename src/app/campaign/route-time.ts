import type { Task } from '../../math/task';
import type { Havok } from '../../physics/havok';
import { inSlices } from '../../render/slices';
import { Autopilot } from '../../sim/autopilot/autopilot';
import { Game } from '../../sim/game';
import { isOver } from '../../sim/pilot';

export type TimedLevel = Pick<Game, 'level' | 'rules' | 'geometries'>;

function* followRoute(havok: Havok, { level, rules, geometries }: TimedLevel): Task<number | undefined> {
  if (!level.route?.length) return undefined;
  const game = new Game({ havok, level, rules, geometries });
  try {
    const pilot = new Autopilot(level.route);
    for (let intent; !isOver(game, pilot) && (intent = pilot.next(game));) {
      yield 0;
      game.step(intent);
    }
    return game.world.outcome === 'won' ? game.world.tick : undefined;
  } finally {
    game.dispose();
  }
}

/** The ticks in which a level's route wins it, found in a game of its own. Undefined if it has none that does. */
export async function timeRoute(
  havok: Havok,
  level: TimedLevel,
  isPlaying?: () => boolean,
): Promise<number | undefined> {
  try {
    return await inSlices(followRoute(havok, level), () => undefined, isPlaying);
  } catch (error) {
    // The player's own game may never meet the fault, so it goes on.
    console.warn(`"${level.level.name}" has no medals, since its route failed.`, error);
    return undefined;
  }
}
