import { isSameLevel } from '../../formats/save';
import { STORY, type StoryChapter } from '../../levels';
import type { Level } from '../../levels/level';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { Standing, Verdict } from '../../ui/campaign/state';
import type { Session } from '../session';
import type { ProgressStore } from '../storage/progress-store';
import { medalFor, medalTimes } from './medals';
import { goToPlace, placeOf, startPlace } from './places';
import { recordKey, recordOf } from './records';

const REBUILT = 'the chapter has grown since this run began';

interface Run {
  /** Undefined unless the level is a chapter just as it was shipped. */
  chapter: Promise<StoryChapter | undefined>;
  /** In milliseconds since 1970. */
  began: number;
  /** The recorder's reasons that come from Continue itself, which may set a record. */
  excused: readonly string[];
  /** The reasons from before Continue. */
  inherited: readonly string[];
  checkpoint: number;
  won: boolean;
}

export function chapterNamed({ name }: Level): StoryChapter | undefined {
  return STORY.find((chapter) => chapter.name === name);
}

async function shippedAs(level: Level): Promise<StoryChapter | undefined> {
  const chapter = chapterNamed(level);
  const shipped = await chapter?.load().catch(() => undefined);
  return shipped && (shipped.default === level || isSameLevel(shipped.default, level)) ? chapter : undefined;
}

/** Follows the player's runs through the story, and stores their checkpoints and records. */
export class Scorer {
  verdict: Verdict | null = null;
  /** Weakly, so that a game which has been left can be freed before the next one's first tick. */
  private readonly runs = new WeakMap<Session, Run>();
  private latest: Run | undefined;

  constructor(
    private readonly store: ProgressStore,
    private readonly now: () => number = Date.now,
  ) {}

  get standings(): Standing[] {
    const { progress } = this.store;
    return STORY.map((chapter) => {
      const { id } = chapter;
      return { id, best: recordOf(chapter, progress).best, started: progress.places[id] !== undefined };
    });
  }

  /** Takes a fresh session to its chapter's stored checkpoint. Without one it stays at the start. */
  resume(session: Session): void {
    const place = this.store.progress.places[chapterNamed(session.game.level)?.id ?? ''];
    if (!place || !goToPlace(session, place)) return;
    // Its clock has not paid for the stages that have been added before it.
    const hasSkipped = session.game.world.progress.checkpoint > place.checkpoint;
    this.follow(session, session.recorder.spoiled, [...place.spoiled, ...(hasSkipped ? [REBUILT] : [])]);
  }

  /** Call after every tick that the player plays. Kept once whatever the tick earned is stored. */
  tick(session: Session): Promise<void> | undefined {
    const run = this.runs.get(session) ?? this.follow(session);
    const { progress, outcome, tick } = session.game.world;
    if (run.won) return undefined;
    if (outcome === 'won') return this.finish(session, run);
    if (progress.checkpoint === run.checkpoint) return undefined;
    run.checkpoint = progress.checkpoint;
    // A chapter may start inside its first checkpoint, and merely opening it should not cost a later one.
    if (tick < TICKS_PER_SECOND) return undefined;
    const place = placeOf(session.game, this.reasons(session, run), this.now());
    return run.chapter.then((chapter) => chapter && this.store.reach(chapter.id, place, run.began));
  }

  private follow(session: Session, excused: readonly string[] = [], inherited: readonly string[] = []): Run {
    const { level, world } = session.game;
    const [chapter, began] = [shippedAs(level), this.now()];
    const { checkpoint } = world.progress;
    this.verdict = null;
    this.latest = { chapter, began, excused, inherited, checkpoint, won: false };
    this.runs.set(session, this.latest);
    void chapter.then((shipped) => shipped && this.store.visit(shipped.id, startPlace(began)));
    return this.latest;
  }

  private reasons(session: Session, { excused, inherited }: Run): string[] {
    return [...new Set([...inherited, ...session.recorder.spoiled.filter((reason) => !excused.includes(reason))])];
  }

  private async finish(session: Session, run: Run): Promise<void> {
    run.won = true;
    const spoiled = this.reasons(session, run);
    const counts = spoiled.length === 0 && chapterNamed(session.game.level) !== undefined;
    const replay = counts ? { ...session.recorder.replay(), spoiled } : undefined;
    const chapter = await run.chapter;
    if (!chapter) return;
    if (this.latest === run)
      this.verdict = replay ? this.judge(chapter, replay.start + replay.ticks) : { medal: null, spoiled };
    const next = STORY.at(STORY.indexOf(chapter) + 1);
    await Promise.all([
      this.store.finish(chapter.id, replay, recordKey(chapter)),
      next && this.store.visit(next.id, startPlace(this.now())),
    ]);
  }

  private judge(chapter: StoryChapter, ticks: number): Verdict {
    const { routeTicks } = chapter;
    const medal = medalFor(ticks, routeTicks);
    const better = medal === 'bronze' ? 'silver' : 'gold';
    return {
      medal,
      isBest: ticks < (this.store.progress.bests[recordKey(chapter)] ?? Infinity),
      next: medal === 'gold' ? null : { medal: better, seconds: medalTimes(routeTicks)[better] },
    };
  }
}
