import type { ResolvedGame } from '../../rules/game-definition';
import type { UiState } from '../../ui/state';
import { fetchCode } from '../downloads';
import type { StoryView } from './view';

/** The map of trials. Its code is fetched only as it opens. */
export async function fetchMap(game: ResolvedGame, story: StoryView): Promise<UiState['map']> {
  const [{ TrialMap, describeSets }, more] = await fetchCode(
    Promise.all([import(/* webpackChunkName: "map" */ './map'), story.mapPictures?.()]),
  );
  return { Draw: TrialMap, sets: describeSets(game, { ...story.pictures, ...more }) };
}
