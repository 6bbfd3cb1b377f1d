import type { MedalTimes } from '../../document/medals';
import { checksumOf } from '../../formats/checksum';
import { findRecord } from '../../formats/progress';
import { isBetter, recordKey, type ChapterRecord } from '../../formats/progress-data';
import type { Replay } from '../../formats/replay/replay';
import { levelAfter, scoredLevelsOf, STORY, type ResolvedGame, type ScoredLevel } from '../../rules/game-definition';
import { TICKS_PER_SECOND } from '../../sim/game';
import { EXTRA_FLAG } from '../../systems/core/endings';
import type { Standing, Verdict } from '../../ui/campaign/state';
import type { Session } from '../session/session';
import type { ProgressStore } from '../storage/progress-store';
import { medalFor, medalTimes, nextMedal } from './medals';
import { checkpointOf, describePlace, goToPlace, placeOf, startPlace } from './places';
import { standingsOf } from './records';
import type { TimedLevel } from './route-time';

interface Run {
  levelId: string | undefined;
  /** Undefined unless the level is a chapter or a trial just as it was shipped. */
  chapter: ScoredLevel | undefined;
  /** The last one that the store was told of. */
  checkpoint: number;
}

/** Follows the player's runs, and stores their checkpoints and records. */
export class Scorer {
  verdict: Verdict | null = null;
  /** Called with a run that has set a record. */
  onRecord: (run: Replay) => void = () => undefined;
  /** Weakly, so that a game which has been left can be freed before the next one's first tick. */
  private readonly runs = new WeakMap<Session, Run>();
  /** The run that `verdict` is of. */
  private latest: Run | undefined;
  /** By entry rather than id, since a live update lists its levels anew. */
  private readonly medals = new WeakMap<ScoredLevel, Promise<MedalTimes | undefined>>();

  constructor(
    private readonly game: Pick<ResolvedGame, 'levels' | 'words'>,
    private readonly store: ProgressStore,
    private readonly timeRoute: (level: TimedLevel) => Promise<number | undefined>,
    private readonly now: () => number = Date.now,
  ) {}

  get standings(): Standing[] {
    return standingsOf(this.game, this.store.progress);
  }

  /** Where Continue leads in the session's chapter. Empty if it has not been started. */
  destination({ game, levelId = '' }: Session): string {
    const place = this.store.progress.places[levelId];
    return place ? describePlace(game, place) : '';
  }

  /** Takes a fresh session to its chapter's stored checkpoint. Without one it stays at the start. */
  resume(session: Session): void {
    const place = this.store.progress.places[session.levelId ?? ''];
    if (place) goToPlace(session, place, this.game.words?.level);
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
      return events.some(({ type }) => type === 'won') ? this.finish(session, run, chapter) : undefined;
    }
    if (chapter.set !== STORY || progress.checkpoint === run.checkpoint) return undefined;
    run.checkpoint = progress.checkpoint;
    // A chapter may start inside its first checkpoint, which is then no progress.
    if (tick < TICKS_PER_SECOND) return undefined;
    return this.store.reach(chapter.id, placeOf(session, this.now()), (place) => checkpointOf(game, place));
  }

  private begin(session: Session): Run {
    const listed = scoredLevelsOf(this.game).find(({ id }) => id === session.levelId);
    const run = {
      levelId: session.levelId,
      chapter: listed && listed.checksum === checksumOf(session.game.level) ? listed : undefined,
      checkpoint: -1,
    };
    this.verdict = null;
    this.runs.set(session, run);
    this.latest = run;
    if (run.chapter) {
      if (run.chapter.set === STORY) void this.store.visit(run.chapter.id, startPlace(this.now()));
      // Now, so that they are known by the time that the run ends.
      void this.medalsOf(run.chapter, session.game);
    }
    return run;
  }

  /** The level's own times, or else those that follow from its fastest known run. A route is timed once. */
  private medalsOf(chapter: ScoredLevel, game: TimedLevel): Promise<MedalTimes | undefined> {
    const find = async (): Promise<MedalTimes | undefined> => {
      if (game.level.medals) return game.level.medals;
      const ticks = chapter.bestTicks ?? (await this.timeRoute(game));
      return ticks === undefined ? undefined : medalTimes(ticks);
    };
    const medals = this.medals.get(chapter) ?? find();
    this.medals.set(chapter, medals);
    return medals;
  }

  private async finish({ recorder, game }: Session, ended: Run, chapter: ScoredLevel): Promise<void> {
    const { spoiled } = recorder;
    const hasExtra = game.world.flags.has(EXTRA_FLAG);
    const run = spoiled.length === 0 ? recorder.replay() : undefined;
    const times = run && (await this.medalsOf(chapter, game));
    const result = run && { run, record: recordOf(chapter, run, times) };
    const verdict: Verdict = result ? this.judge(result.record, times) : { medal: null, spoiled };
    if (this.latest === ended) this.verdict = verdict;
    if (run && this.latest?.levelId === chapter.id && 'isBest' in verdict && verdict.isBest) this.onRecord(run);
    const next = chapter.set === STORY && levelAfter(this.game, chapter.id);
    await Promise.all([
      this.store.finish(chapter.id, result, hasExtra),
      next && this.store.visit(next.id, startPlace(this.now())),
    ]);
  }

  private judge(record: ChapterRecord, times: MedalTimes | undefined): Verdict {
    const { medal = null } = record;
    return {
      medal,
      isBest: isBetter(record, findRecord(this.store.progress, recordKey(record))),
      next: times && medal ? nextMedal(medal, times) : null,
    };
  }
}

function recordOf({ id, checksum }: ScoredLevel, { start, ticks, rewound }: Replay, times?: MedalTimes): ChapterRecord {
  return {
    chapter: id,
    checksum,
    ticks: start + ticks,
    ...(times && { medal: medalFor(start + ticks, times, rewound) }),
    ...(rewound && { rewound }),
  };
}
