import type { Progress } from '../../formats/progress';
import type { Replay } from '../../formats/replay/replay';
import type { StoryChapter } from '../../levels';
import { TICK_SECONDS } from '../../sim/game';
import type { Medal, Standing } from '../../ui/campaign/state';
import { OLD_COURSE } from '../replays/ghosts';
import type { ProgressStore } from '../storage/progress-store';
import { medalFor } from './medals';

// A time on one layout of a chapter says nothing about another, so each layout has its own record.

const BEST_FIRST: readonly Medal[] = ['gold', 'silver', 'bronze'];

/** The key of a best time and its run: the chapter's id for its first layout, then `<id>@2` and so on. */
export function recordKey({ id, formerTicks = [] }: StoryChapter, layout = formerTicks.length): string {
  return layout === 0 ? id : `${id}@${layout + 1}`;
}

/** The best time on the latest layout that has one, and the best medal won on any. */
export function recordOf(chapter: StoryChapter, { bests }: Progress): { key: string; best: Standing['best'] } {
  const records = [...(chapter.formerTicks ?? []), chapter.routeTicks].flatMap((routeTicks, layout) => {
    const key = recordKey(chapter, layout);
    const ticks = bests[key];
    return ticks === undefined ? [] : [{ key, ticks, medal: medalFor(ticks, routeTicks) }];
  });
  const latest = records.at(-1);
  const medal = BEST_FIRST.find((each) => records.some((record) => record.medal === each));
  if (!latest || !medal) return { key: recordKey(chapter), best: null };
  const isFormer = latest.key !== recordKey(chapter);
  return { key: latest.key, best: { seconds: latest.ticks * TICK_SECONDS, medal, ...(isFormer && { isFormer }) } };
}

/** The run of that best time. One from an earlier layout says so, wherever it goes from here. */
export async function bestRunOf(chapter: StoryChapter, store: ProgressStore): Promise<Replay> {
  const { key, best } = recordOf(chapter, store.progress);
  const replay = await store.bestRun(key);
  return best?.isFormer ? { ...replay, spoiled: [...replay.spoiled, OLD_COURSE] } : replay;
}
