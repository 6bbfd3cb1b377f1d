// A save holds a game's present, which opens under any rules, and its recent past, from which a load goes on exactly.
import type { Intent } from '../../components/core/intent';
import { packInputs, unpackInputs } from '../../formats/inputs';
import type { Save, SavedAttempt } from '../../formats/save';
import {
  MOST_SAVED_KEYFRAMES,
  RECENT_KEYFRAMES,
  SAVED_INTERVAL,
  type Past,
  type SavedKeyframe,
} from '../../formats/save-past';
import type { Task } from '../../math/task';
import { inputList, inputsIn, recordingOf, type Attempts, type AttemptStart } from '../../world/echoes';
import type { Entities } from '../../world/entities';
import { differing, without, type EntityCopy } from '../../world/entity-copy';
import { hashWorld } from '../../world/hash';
import { NO_PROGRESS } from '../../world/progress';
import { listEntities, loadEntities, saveEntities } from '../../world/snapshot';
import { globalsOf, setGlobals } from '../../world/state';
import { SystemError } from '../../world/system-error';
import type { History, Simulation } from './history';
import type { GameState, Keyframe } from './keyframe';

type Saving = Simulation & { readonly history: History };

function savedAttempt({ from, held }: AttemptStart, inputs: readonly Intent[]): SavedAttempt {
  return { from, held, ticks: inputs.length, inputs: packInputs(inputs) };
}

function keyframesToSave({ history, world }: Saving): Keyframe[] {
  if (!history.leadsToPresent) return [];
  const { startedAt } = world.echoes.attempts;
  const sinceRestart = history.keyframes.filter(({ tick }) => tick >= startedAt);
  const usable = sinceRestart.slice(
    Math.max(
      0,
      sinceRestart.findLastIndex(({ isCut }) => isCut),
    ),
  );
  if (history.isCoarse) return history.isInArrays ? [] : usable.slice(-1);
  return usable
    .filter(
      ({ tick }, i) => i === 0 || i >= usable.length - RECENT_KEYFRAMES || (tick - startedAt) % SAVED_INTERVAL === 0,
    )
    .slice(-MOST_SAVED_KEYFRAMES);
}

function* saveKeyframe(keyframe: Keyframe, now: EntityCopy, known: Entities): Task<SavedKeyframe> {
  const { globals, entities } = keyframe.world;
  return {
    ...globals,
    absent: without(now.roster.serials, entities.roster.serials),
    asleep: keyframe.asleep,
    ...(yield* saveEntities(entities, known, differing(entities, now))),
  };
}

/** The game as it stands at this call, which may go on while the task runs. Changes nothing. */
export function saveGame(game: Saving, hasPast: boolean): Task<Save> {
  const { world: present, restarts } = game.capture();
  const { globals, entities, attempts } = present;
  const { echoes, entities: known } = game.world;
  const kept = hasPast ? keyframesToSave(game) : [];
  const inputs = kept.length > 0 ? game.history.inputsAfter(kept[0].tick) : [];
  return (function* (): Task<Save> {
    const keyframes: SavedKeyframe[] = [];
    for (const keyframe of kept) keyframes.push(yield* saveKeyframe(keyframe, entities, known));
    return {
      restarts,
      ...globals,
      sinceRestart: globals.tick - attempts.startedAt,
      ...(echoes.most > 0 && {
        attempt: savedAttempt(attempts.start, inputsIn(attempts.inputs)),
        echoes: attempts.recordings.map((each) => savedAttempt(each, each.inputs)),
      }),
      ...(yield* saveEntities(entities, known)),
      ...(kept.length > 0 && { past: { keyframes, inputs: packInputs(inputs) } }),
    };
  })();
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
