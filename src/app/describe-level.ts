import { chapterAfter, findLevel, type ResolvedGame } from '../rules/game-definition';
import type { UiState } from '../ui/state';
import type { StoryView } from './campaign/view';
import type { ReadyLevel } from './session/sessions';

type Described = Pick<UiState, 'chapter' | 'chapters' | 'next' | 'counts' | 'count' | 'countLabel' | 'hasRoute'>;

/** What the menus say of the level on the screen. */
export function describeLevel(
  { level, levelId }: Pick<ReadyLevel, 'level' | 'levelId'>,
  game: Pick<ResolvedGame, 'levels'>,
  pictures: StoryView['pictures'] = {},
  isMounted = false,
): Described {
  const listed = findLevel(game, levelId);
  // From a chapter there would be no way back to a mounted game's own level.
  const offered = !listed && isMounted ? [] : game.levels;
  return {
    chapter: level.name,
    hasRoute: Boolean(level.route?.length),
    chapters: offered.map(({ id, name, set }) => ({
      id,
      name,
      freePlay: set !== 'story',
      current: id === levelId,
      picture: Object.hasOwn(pictures, id) ? pictures[id] : undefined,
    })),
    next: chapterAfter(game, levelId)?.name ?? '',
    counts: listed?.counts?.options ?? [],
    count: listed?.counts?.of(level) ?? 0,
    countLabel: listed?.counts?.label ?? '',
  };
}
