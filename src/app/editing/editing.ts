import type { LevelDocument } from '../../document/document';
import { apply, type Edit } from '../../document/edits';
import type { Level } from '../../document/level';
import { modelPaths } from '../../formats/models/level-models';
import type { ReadFile } from '../../formats/models/model';
import type { Frame } from '../../render/frame';
import type { Rules } from '../../rules/mechanic';
import { carryOver } from '../../sim/carry-over';
import type { Game } from '../../sim/game';
import type { Geometries } from '../../sim/geometries';
import type { OpenedLevel } from '../downloads';
import type { Session } from '../session/session';
import { setSource, sourceOf } from './source';

/** What the inspector and live updates need from the page. */
export interface EditHost {
  readonly session: Session;
  /** The level is being played, not shown behind the title. */
  readonly isPlayed: boolean;
  /** The debug panel is open. */
  readonly isDebugging: boolean;
  readonly latestFrame: Frame | undefined;
  loadShapes(file: OpenedLevel, rules: Rules): Promise<Geometries>;
  /**
   * Makes a session of the edited level, lets `carry` take the game in progress across, and swaps it in with no change
   * of screen. If anything fails, the old game goes on.
   */
  replaceLevel(
    next: { document: LevelDocument; rules: Rules; geometries: Geometries },
    carry: (old: Game, game: Game) => void,
  ): Promise<void>;
}

export interface LevelChange {
  edits: readonly Edit[];
  /** The level as its file now has it, if that is what has changed. */
  source?: Level;
  /** The default is the running game's. */
  rules?: Rules;
  /** Reads the level's models, for a level that comes with files. */
  readFile?: ReadFile;
  /** Those files have changed, so shapes that were made from them cannot be reused. */
  filesChanged?: boolean;
  /** Takes the game in progress across. The default is `carryOver`. */
  carry?: (old: Game, game: Game) => void;
}

/** Describes a change to the session's level, or returns undefined if none applies to it. */
export type ChangePlan = (session: Session) => LevelChange | undefined;

type Host = Pick<EditHost, 'session' | 'isPlayed' | 'loadShapes' | 'replaceLevel'>;

/** The page went over to another document while a change was being prepared. */
class StaleChange extends Error {}

const queues = new WeakMap<Host, Promise<unknown>>();

export function canReuseShapes(game: Pick<Game, 'level' | 'rules'>, level: Level, rules: Rules): boolean {
  const loaded = modelPaths({ level: game.level }, game.rules);
  return (
    rules.generators.every((generator) => game.rules.generators.includes(generator)) &&
    [...modelPaths({ level }, rules).keys()].every((path) => loaded.has(path))
  );
}

async function applyChange(host: Host, plan: ChangePlan): Promise<boolean> {
  const { game } = host.session;
  const change = plan(host.session);
  if (!change) return false;
  const { rules = game.rules, readFile } = change;
  const { document } = apply(game.document, change.edits);
  const { level } = document;
  // With a save in place of files, the loader borrows the files that the level was opened with.
  const geometries =
    !change.filesChanged && canReuseShapes(game, level, rules)
      ? game.geometries
      : await host.loadShapes(readFile ? { level, readFile } : { level, save: game.save() }, rules);
  try {
    await host.replaceLevel({ document, rules, geometries }, (old, next) => {
      if (old.document !== game.document) throw new StaleChange();
      if (change.carry) change.carry(old, next);
      // The title's demo follows the route, which it can only do from the start.
      else if (host.isPlayed) carryOver(old, next);
    });
    setSource(level, change.source ?? sourceOf(game.level));
    return true;
  } catch (error) {
    if (error instanceof StaleChange) return applyChange(host, plan);
    throw error;
  }
}

/**
 * Applies edits to the running game, and resolves to whether there was a change to apply. Changes run one at a time,
 * each planned when its turn comes. If one throws, the game goes on as it was.
 */
export function editLevel(host: Host, plan: ChangePlan): Promise<boolean> {
  const run = (): Promise<boolean> => applyChange(host, plan);
  const result = queues.get(host)?.then(run, run) ?? run();
  queues.set(host, result);
  return result;
}
