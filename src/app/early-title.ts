// The title screen goes up as soon as the player's progress is read, and the engine and the level load behind it.
import { LEVEL_FORMAT } from '../document/level';
import { findLevel, type ResolvedGame } from '../rules/game-definition';
import type { Ui } from '../ui/mount';
import type { UiActions } from '../ui/state';
import { attempt } from './attempt';
import { fetchMap } from './campaign/fetch-map';
import { standingsOf } from './campaign/records';
import type { StoryView } from './campaign/view';
import { describeLevel } from './describe-level';
import type { Page } from './page';
import type { Preferences } from './settings/preferences';
import type { ProgressStore } from './storage/progress-store';

export interface EarlyTitleParts {
  game: ResolvedGame;
  ui: Ui;
  story: StoryView;
  progress: ProgressStore;
  levelId: string;
  preferences: Preferences;
  whenReady(this: void, act: (page: Page) => void): void;
}

/** Has what `own` has. A call of anything else, at any depth, is made of the page's actions once there are any. */
function deferring(own: object, whenReady: EarlyTitleParts['whenReady'], find: (page: Page) => unknown): unknown {
  return new Proxy(() => undefined, {
    apply: (_, __, args: unknown[]) =>
      whenReady((page) => void Reflect.apply(find(page) as () => void, undefined, args)),
    get: (_, name): unknown =>
      Reflect.get(own, name) ?? deferring({}, whenReady, (page) => Reflect.get(find(page) as object, name)),
  });
}

export function showEarlyTitle({ game, ui, story, progress, levelId, preferences, whenReady }: EarlyTitleParts): void {
  const level = { format: LEVEL_FORMAT, name: findLevel(game, levelId)?.name ?? '', entities: [] } as const;
  const ofMap = {
    openMap: () => void attempt(ui, async () => ui.update({ map: await fetchMap(game, story) })),
    closeMap: () => ui.update({ map: null }),
  };
  const campaign = deferring(ofMap, whenReady, (page) => page.actions.campaign);
  const own = {
    campaign,
    changeSettings: preferences.change.bind(preferences),
    dismissAlert: () => ui.update({ alert: '' }),
  };
  ui.connect(deferring(own, whenReady, (page) => page.actions) as UiActions);
  ui.update({
    ...describeLevel({ level, levelId }, game, story.pictures),
    campaign: { standings: standingsOf(game, progress.progress), verdict: null, destination: '' },
    isTitleEarly: true,
  });
}
