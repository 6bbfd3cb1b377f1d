import { DEFAULT_WORDS } from '../../document/menu-words';
import type { Place } from '../../formats/progress-data';
import type { Game } from '../../sim/game';
import type { Session } from '../session/session';

export function startPlace(now: number): Place {
  return { checkpoint: -1, name: '', flags: [], ticks: 0, restarts: 0, spoiled: [], at: now };
}

/** Where a restart would take this session. */
export function placeOf({ game, recorder }: Session, now: number): Place {
  const { progress, tick } = game.world;
  const name = progress.checkpoint < 0 ? '' : game.starts[progress.checkpoint].name;
  return { ...progress, name, ticks: tick, restarts: game.restarts, ...recorder.soFar, at: now };
}

/** The number of a place's checkpoint in the level as it is today, or -1 if it has none such. */
export function checkpointOf({ starts }: Game, { checkpoint, name }: Place): number {
  const names = starts.map((start) => start.name);
  return names[checkpoint] === name ? checkpoint : names.indexOf(name);
}

/** Where Continue leads, for the player. */
export function describePlace(game: Game, place: Place): string {
  const checkpoint = checkpointOf(game, place);
  if (checkpoint < 0) return 'From the start';
  const { title } = game.starts[checkpoint];
  const count = `${checkpoint + 1} of ${game.starts.length}`;
  return title ? `${title}, checkpoint ${count}` : `Checkpoint ${count}`;
}

/** Takes a fresh session to a place, with its flags and its clock. It stays at the start if the checkpoint is gone. */
export function goToPlace(
  session: Pick<Session, 'game' | 'load'>,
  place: Place,
  levelWord = DEFAULT_WORDS.level,
): void {
  const { game } = session;
  const checkpoint = checkpointOf(game, place);
  if (checkpoint < 0) return;
  game.restartFrom({ ...place, checkpoint });
  // Its clock has not paid for the stages that have been added before it.
  const spoiled =
    checkpoint > place.checkpoint
      ? [...place.spoiled, `the ${levelWord} has grown since this run began`]
      : place.spoiled;
  // By way of a save, so that the run's replay has something to start from.
  session.load(
    { ...game.save(), tick: place.ticks, restarts: place.restarts },
    { spoiled, rewound: place.rewound, track: place.track },
  );
}
