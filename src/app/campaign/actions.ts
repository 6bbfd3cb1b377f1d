import type { CampaignActions } from '../../ui/campaign/state';
import type { Campaign } from './campaign';

/** What the story's buttons do. There is no campaign until the game has loaded. `enter` goes into play. */
export function campaignActions(
  campaign: () => Campaign | undefined,
  enter: (prepare: () => void) => void,
): CampaignActions {
  return {
    resume: () => enter(() => campaign()?.resume()),
    raceBest: () => void campaign()?.withBest('race'),
    watchBest: () => void campaign()?.withBest('watch'),
    skipScene: () => void campaign()?.skipScene(),
    exportAll: () => void campaign()?.exportAll(),
    importAll: (file) => void campaign()?.importAll(file),
  };
}
