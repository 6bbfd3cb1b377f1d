import { bestMedal, type ChapterRecord, type StoryProgress } from '../../formats/progress-data';
import { scoredLevelsOf, type ResolvedGame, type ScoredLevel } from '../../rules/game-definition';
import { TICK_SECONDS } from '../../sim/game';
import type { Standing } from '../../ui/campaign/state';

/** The record of the chapter's present layout, or else of the latest that has one. */
export function shownRecord({ id, checksum }: ScoredLevel, { records }: StoryProgress): ChapterRecord | undefined {
  const own = records.filter(({ chapter }) => chapter === id);
  return own.find((record) => record.checksum === checksum) ?? own.at(-1);
}

/** Its medal is the best that was won on any layout. */
export function standingOf(chapter: ScoredLevel, progress: StoryProgress): Standing {
  const { id, checksum } = chapter;
  const record = shownRecord(chapter, progress);
  const medal = bestMedal(progress.records.filter((each) => each.chapter === id));
  return {
    id,
    best: record
      ? {
          seconds: record.ticks * TICK_SECONDS,
          medal: medal ?? null,
          isFormer: record.checksum !== checksum,
          ...(record.rewound && { rewound: true }),
        }
      : null,
    started: progress.places[id] !== undefined,
    finished: progress.finished.includes(id),
    hasExtra: progress.extras?.includes(id) ?? false,
  };
}

export function standingsOf(game: Pick<ResolvedGame, 'levels'>, progress: StoryProgress): Standing[] {
  return scoredLevelsOf(game).map((chapter) => standingOf(chapter, progress));
}
