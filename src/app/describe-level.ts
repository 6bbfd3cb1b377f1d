import { ownValue } from '../ecs/record';
import { findLevel, FREE_PLAY, isTrial, levelAfter, STORY, type ResolvedGame } from '../rules/game-definition';
import { hasSolution } from '../sim/solution';
import type { UiState } from '../ui/state';
import type { StoryView } from './campaign/view';
import type { ReadyLevel } from './session/sessions';

type Described = Pick<
  UiState,
  'chapter' | 'chapters' | 'next' | 'counts' | 'count' | 'countLabel' | 'hasRoute' | 'trial' | 'hasTrials'
>;

/** What the menus say of the level on the screen. */
export function describeLevel(
  { level, levelId }: Pick<ReadyLevel, 'level' | 'levelId'>,
  game: Pick<ResolvedGame, 'levels' | 'sets'>,
  pictures: StoryView['pictures'] = {},
  isMounted = false,
): Described {
  const listed = findLevel(game, levelId);
  // From a chapter there would be no way back to a mounted game's own level.
  const offered = !listed && isMounted ? [] : game.levels;
  const set = isTrial(game, levelId) ? listed?.set : undefined;
  const number = game.levels.filter((each) => each.set === set).findIndex(({ id }) => id === levelId) + 1;
  const { name: setName, hasExtras = false } = game.sets?.[set ?? ''] ?? {};
  const chapters = offered.filter((each) => each.set === STORY || each.set === FREE_PLAY);
  return {
    chapter: level.name,
    hasRoute: hasSolution(level),
    trial: listed && set ? { id: listed.id, place: `${setName ?? ''} ${number}`, hasExtras } : null,
    hasTrials: chapters.length < offered.length,
    chapters: chapters.map(({ id, name, set }) => ({
      id,
      name,
      freePlay: set === FREE_PLAY,
      current: id === levelId,
      picture: ownValue(pictures, id),
    })),
    next: levelAfter(game, levelId)?.name ?? '',
    counts: listed?.counts?.options ?? [],
    count: listed?.counts?.of(level) ?? 0,
    countLabel: listed?.counts?.label ?? '',
  };
}
