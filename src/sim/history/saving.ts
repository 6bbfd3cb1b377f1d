// A save holds a game's present, which opens under any rules, and its recent past, from which a load goes on exactly.
import { packInputs, unpackInputs } from '../../formats/inputs';
import type { Save, SavedAttempt } from '../../formats/save';
import { MOST_SAVED_KEYFRAMES, SAVED_INTERVAL, type Past, type SavedKeyframe } from '../../formats/save-past';
import { inputList, inputsIn, recordingOf, type Attempts, type AttemptStart } from '../../world/echoes';
import { differing, without } from '../../world/entity-copy';
import { hashWorld } from '../../world/hash';
import { NO_PROGRESS } from '../../world/progress';
import { listEntities, loadEntities, saveEntities } from '../../world/snapshot';
import { globalsOf, setGlobals } from '../../world/state';
import { SystemError } from '../../world/system-error';
import type { Intent } from '../../components/core/intent';
import type { History, Simulation } from './history';
import type { GameState, Keyframe } from './keyframe';

type Saving = Simulation & { readonly history: History };

function savedAttempt({ from, held }: AttemptStart, inputs: readonly Intent[]): SavedAttempt {
  return { from, held, ticks: inputs.length, inputs: packInputs(inputs) };
}

function keyframesToSave({ history, world }: Saving): Keyframe[] {
  const { startedAt } = world.echoes.attempts;
  const sinceRestart = history.keyframes.filter(({ tick }) => tick >= startedAt);
  const usable = sinceRestart.slice(
    Math.max(
      0,
      sinceRestart.findLastIndex(({ isCut }) => isCut),
    ),
  );
  if (!history.leadsToPresent) return [];
  if (history.isCoarse) return history.isInArrays ? [] : usable.slice(-1);
  return usable
    .filter(({ tick }, i) => i === 0 || i === usable.length - 1 || (tick - startedAt) % SAVED_INTERVAL === 0)
    .slice(-MOST_SAVED_KEYFRAMES);
}

function pastOf(game: Saving, present: GameState): Past | undefined {
  const keyframes = keyframesToSave(game);
  if (keyframes.length === 0) return undefined;
  const now = present.world.entities;
  return {
    keyframes: keyframes.map(({ world: { globals, entities }, asleep }) => ({
      ...globals,
      absent: without(now.roster.serials, entities.roster.serials),
      asleep,
      ...saveEntities(entities, game.world.entities, differing(entities, now)),
    })),
    inputs: packInputs(game.history.inputsAfter(keyframes[0].tick)),
  };
}

/** The game as it stands, with no past. Changes nothing. */
export function savePresent(game: Simulation, present = game.capture()): Save {
  const { globals, entities, attempts } = present.world;
  const { age, most } = game.world.echoes;
  return {
    restarts: present.restarts,
    ...globals,
    sinceRestart: age,
    ...(most > 0 && {
      attempt: savedAttempt(attempts.start, inputsIn(attempts.inputs)),
      echoes: attempts.recordings.map((each) => savedAttempt(each, each.inputs)),
    }),
    ...saveEntities(entities, game.world.entities),
  };
}

/** Changes nothing. */
export function saveGame(game: Saving): Save {
  const present = game.capture();
  const past = pastOf(game, present);
  return { ...savePresent(game, present), ...(past && { past }) };
}

export function attemptsOf({ tick, sinceRestart = tick, attempt, echoes = [], progress }: Save): Attempts {
  return {
    recordings: echoes.map((each) => recordingOf(each, unpackInputs(each.inputs, each.ticks))),
    start: { from: attempt?.from ?? (sinceRestart < tick ? progress : NO_PROGRESS), held: attempt?.held ?? 0 },
    startedAt: tick - sinceRestart,
    inputs: attempt && inputList(unpackInputs(attempt.inputs, attempt.ticks)),
  };
}

function keyframeOf(game: Saving, present: GameState, saved: SavedKeyframe): Keyframe {
  const { world } = game;
  const { attempts } = present.world;
  game.show(present);
  for (const id of saved.absent.flatMap((serial) => world.entities.idOf(serial) ?? [])) world.entities.remove(id);
  loadEntities(world, listEntities(saved, world.entities.components));
  setGlobals(world, saved);
  const inputs = inputList(inputsIn(attempts.inputs).slice(0, saved.tick - attempts.startedAt));
  world.echoes.attempts = { ...attempts, inputs };
  return { ...game.capture(), tick: saved.tick, asleep: saved.asleep, isCut: false };
}

/** What two worlds must share to be the same game. */
function identityOf({ world }: Saving): string {
  return JSON.stringify([hashWorld(world), globalsOf(world), world.entities.all().map((id) => world.labelOf(id))]);
}

/**
 * For a game that stands at a save's present: simulates its way there again, so that Havok has what it had then. If that
 * leads anywhere else, as it does under other rules or after an edit, the game stays at the present and has no past.
 */
export function takeUpPast(game: Saving, { keyframes, inputs }: Past): void {
  const { history, world } = game;
  const [present, expected, { tick }] = [game.capture(), identityOf(game), world];
  history.reset(
    keyframes.map((saved) => keyframeOf(game, present, saved)),
    unpackInputs(inputs, tick - keyframes[0].tick),
  );
  try {
    history.simulateTo(tick);
    if (identityOf(game) === expected) return;
  } catch (error) {
    if (!(error instanceof SystemError)) throw error;
  }
  world.clear();
  game.show(present);
  history.reset();
}
