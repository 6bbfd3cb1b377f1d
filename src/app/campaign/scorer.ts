import { checksumOf } from '../../formats/checksum';
import { findRecord } from '../../formats/progress';
import { recordKey, type ChapterRecord } from '../../formats/progress-data';
import type { Replay } from '../../formats/replay/replay';
import { chapterAfter, storyOf, type ResolvedGame, type StoryChapter } from '../../rules/game-definition';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { Standing, Verdict } from '../../ui/campaign/state';
import type { Session } from '../session/session';
import type { ProgressStore } from '../storage/progress-store';
import { medalFor, medalTimes } from './medals';
import { checkpointOf, describePlace, goToPlace, placeOf, startPlace } from './places';
import { standingOf } from './records';

interface Run {
  /** Undefined unless the level is a chapter just as it was shipped. */
  chapter: StoryChapter | undefined;
  /** The last one that the store was told of. */
  checkpoint: number;
}

/** Follows the player's runs through the story, and stores their checkpoints and records. */
export class Scorer {
  verdict: Verdict | null = null;
  /** Called with a run that has set a record. */
  onRecord: (run: Replay) => void = () => undefined;
  /** Weakly, so that a game which has been left can be freed before the next one's first tick. */
  private readonly runs = new WeakMap<Session, Run>();

  constructor(
    private readonly game: Pick<ResolvedGame, 'levels'>,
    private readonly store: ProgressStore,
    private readonly now: () => number = Date.now,
  ) {}

  get standings(): Standing[] {
    return storyOf(this.game).map((chapter) => standingOf(chapter, this.store.progress));
  }

  /** Where Continue leads in the session's chapter. Empty if it has not been started. */
  destination({ game, levelId = '' }: Session): string {
    const place = this.store.progress.places[levelId];
    return place ? describePlace(game, place) : '';
  }

  /** Takes a fresh session to its chapter's stored checkpoint. Without one it stays at the start. */
  resume(session: Session): void {
    const place = this.store.progress.places[session.levelId ?? ''];
    if (place) goToPlace(session, place);
  }

  /** Call when the player takes up a session, and after every tick. Kept once whatever it has earned is stored. */
  follow(session: Session): Promise<void> | undefined {
    const { game } = session;
    const { progress, outcome, events, tick } = game.world;
    const run = this.runs.get(session) ?? this.begin(session);
    const { chapter } = run;
    if (!chapter) return undefined;
    if (outcome === 'won') {
      run.chapter = undefined;
      // A save of a game that was won already is no new win.
      return events.some(({ type }) => type === 'won') ? this.finish(session, chapter) : undefined;
    }
    if (progress.checkpoint === run.checkpoint) return undefined;
    run.checkpoint = progress.checkpoint;
    // A chapter may start inside its first checkpoint, which is then no progress.
    if (tick < TICKS_PER_SECOND) return undefined;
    return this.store.reach(chapter.id, placeOf(session, this.now()), (place) => checkpointOf(game, place));
  }

  private begin(session: Session): Run {
    const listed = storyOf(this.game).find(({ id }) => id === session.levelId);
    const run = {
      chapter: listed && listed.checksum === checksumOf(session.game.level) ? listed : undefined,
      checkpoint: -1,
    };
    this.verdict = null;
    this.runs.set(session, run);
    if (run.chapter) void this.store.visit(run.chapter.id, startPlace(this.now()));
    return run;
  }

  private async finish({ recorder }: Session, chapter: StoryChapter): Promise<void> {
    const { spoiled } = recorder;
    const run = spoiled.length === 0 ? recorder.replay() : undefined;
    const result = run && { run, record: recordOf(chapter, run) };
    const verdict = result ? this.judge(chapter, result.record) : { medal: null, spoiled };
    this.verdict = verdict;
    if (run && verdict.medal && verdict.isBest) this.onRecord(run);
    const next = chapterAfter(this.game, chapter.id);
    await Promise.all([
      this.store.finish(chapter.id, result),
      next && this.store.visit(next.id, startPlace(this.now())),
    ]);
  }

  private judge({ routeTicks }: StoryChapter, record: ChapterRecord): Verdict {
    const { medal, ticks } = record;
    const better = medal === 'bronze' ? 'silver' : 'gold';
    return {
      medal,
      isBest: ticks < (findRecord(this.store.progress, recordKey(record))?.ticks ?? Infinity),
      next: medal === 'gold' ? null : { medal: better, seconds: medalTimes(routeTicks)[better] },
    };
  }
}

function recordOf({ id, checksum, routeTicks }: StoryChapter, { start, ticks }: Replay): ChapterRecord {
  return { chapter: id, checksum, ticks: start + ticks, medal: medalFor(start + ticks, routeTicks) };
}
