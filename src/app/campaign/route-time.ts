import type { Run } from '../../document/run';
import type { Replay } from '../../formats/replay/replay';
import type { Task } from '../../math/task';
import type { Havok } from '../../physics/havok';
import { inSlices } from '../../render/slices';
import { Game } from '../../sim/game';
import { isOver } from '../../sim/pilot';
import { Recorder } from '../../sim/replay/recorder';
import { hasSolution, proofToFollow, RunPilot, solverOf } from '../../sim/solution';

export type TimedLevel = Pick<Game, 'level' | 'rules' | 'geometries'> & { levelId?: string };

/** Plays a run, or else the level's route, in a game of its own. */
export function* recording(havok: Havok, { level, rules, geometries, levelId }: TimedLevel, run?: Run): Task<Replay> {
  const game = new Game({ havok, level, rules, geometries, seed: run?.seed });
  try {
    const [pilot, recorder] = [run ? new RunPilot(run) : solverOf(level), new Recorder(game, levelId)];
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

/** A level's route, or else its proof, as a replay. */
export function recordRoute(havok: Havok, level: TimedLevel, isPlaying?: () => boolean): Promise<Replay> {
  return inSlices(recording(havok, level, proofToFollow(level.level)), () => undefined, isPlaying);
}

/** The ticks in which a level's route wins it. Undefined if it has none that does. */
export async function timeRoute(
  havok: Havok,
  level: TimedLevel,
  isPlaying?: () => boolean,
): Promise<number | undefined> {
  try {
    const run = hasSolution(level.level) ? await recordRoute(havok, level, isPlaying) : undefined;
    return run?.outcome === 'won' ? run.ticks : undefined;
  } catch (error) {
    // The player's own game may never meet the fault, so it goes on.
    console.warn(`"${level.level.name}" has no medals, since its route failed.`, error);
    return undefined;
  }
}
