import { editLevel } from '../app/editing/editing';
import { followSource } from '../app/editing/source';
import type { Page } from '../app/page';
import type { Level } from '../document/level';
import { findLevel, type ListedLevel, type ResolvedGame } from '../rules/game-definition';

/**
 * Has a running page go on with a new version of its game, from where the player is. `load` is given the level that is
 * open and its entry, if the game lists it, and returns that level as it is now. Resolves to whether anything changed.
 */
export async function replaceGame(
  { editing, parts }: Pick<Page, 'editing' | 'parts'>,
  game: ResolvedGame,
  load: (open: Level, listed: ListedLevel | undefined) => Promise<Level>,
  filesChanged = false,
): Promise<boolean> {
  // Every part of the page holds this one object, so levels that are opened later are the new ones too.
  Object.assign(parts.game, game);
  const { levelId, game: running } = editing.session;
  const level = await load(running.level, findLevel(game, levelId));
  const { rules, readFile } = game;
  return editLevel(editing, (session) =>
    session.levelId === levelId && !session.draft
      ? { ...followSource(session.game.document, level, rules), rules, readFile, filesChanged }
      : undefined,
  );
}
