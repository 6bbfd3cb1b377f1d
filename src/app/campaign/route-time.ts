import type { Replay } from '../../formats/replay/replay';
import type { Task } from '../../math/task';
import type { Havok } from '../../physics/havok';
import { inSlices } from '../../render/slices';
import { Autopilot } from '../../sim/autopilot/autopilot';
import { Game } from '../../sim/game';
import { isOver } from '../../sim/pilot';
import { Recorder } from '../../sim/replay/recorder';

export type TimedLevel = Pick<Game, 'level' | 'rules' | 'geometries'>;

function* followRoute(havok: Havok, { level, rules, geometries }: TimedLevel, levelId?: string): Task<Replay> {
  const game = new Game({ havok, level, rules, geometries });
  try {
    const [pilot, recorder] = [new Autopilot(level.route ?? []), new Recorder(game, levelId)];
    while (!isOver(game, pilot)) {
      const intent = pilot.next(game);
      if (!intent) break;
      yield 0;
      recorder.record(() => game.step(intent));
    }
    return recorder.replay();
  } finally {
    game.dispose();
  }
}

/** A level's route as a replay, from a game of its own. */
export function recordRoute(
  havok: Havok,
  level: TimedLevel & { levelId?: string },
  isPlaying?: () => boolean,
): Promise<Replay> {
  return inSlices(followRoute(havok, level, level.levelId), () => undefined, isPlaying);
}

/** The ticks in which a level's route wins it. Undefined if it has none that does. */
export async function timeRoute(
  havok: Havok,
  level: TimedLevel,
  isPlaying?: () => boolean,
): Promise<number | undefined> {
  try {
    const run = level.level.route?.length ? await recordRoute(havok, level, isPlaying) : undefined;
    return run?.outcome === 'won' ? run.ticks : undefined;
  } catch (error) {
    // The player's own game may never meet the fault, so it goes on.
    console.warn(`"${level.level.name}" has no medals, since its route failed.`, error);
    return undefined;
  }
}
