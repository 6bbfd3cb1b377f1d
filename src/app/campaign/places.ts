import { actionBit } from '../../components/intent';
import type { Place } from '../../formats/progress';
import type { Game } from '../../sim/game';
import type { Session } from '../session';

function checkpointNames({ world }: Game): string[] {
  return world.having('checkpoint').map((id) => world.targetOf(id));
}

export function startPlace(now: number): Place {
  return { checkpoint: -1, name: '', flags: [], ticks: 0, restarts: 0, spoiled: [], at: now };
}

/** Where a restart would take this game. */
export function placeOf(game: Game, spoiled: readonly string[], now: number): Place {
  const { progress, tick } = game.world;
  const name = progress.checkpoint < 0 ? '' : checkpointNames(game)[progress.checkpoint];
  return { ...progress, name, ticks: tick, restarts: game.restarts, spoiled, at: now };
}

/** Takes a fresh session to a place, with its flags and its clock. False, and untouched, if the level has no such checkpoint. */
export function goToPlace(session: Pick<Session, 'game' | 'load'>, place: Place): boolean {
  const { game } = session;
  const names = checkpointNames(game);
  const checkpoint = names[place.checkpoint] === place.name ? place.checkpoint : names.indexOf(place.name);
  if (checkpoint < 0) return false;
  game.world.progress = { checkpoint, flags: place.flags };
  game.step({ ...game.idle(), held: actionBit('restart') });
  // By way of a save, so that the run's replay has something to start from.
  session.load({ ...game.save(), tick: place.ticks, restarts: place.restarts });
  return true;
}
