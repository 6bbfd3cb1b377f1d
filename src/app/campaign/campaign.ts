import { recordKey } from '../../formats/progress-data';
import { isTrial, levelAfter, scoredLevelsOf, type ResolvedGame } from '../../rules/game-definition';
import { TICKS_PER_SECOND } from '../../sim/game';
import type { Ui } from '../../ui/mount';
import { attempt } from '../attempt';
import { fetchCode, fetchLevel } from '../downloads';
import type { Files } from '../files/files';
import type { Flow } from '../modes/flow';
import { SceneMode } from '../modes/scene';
import type { Replays } from '../replays/replays';
import type { Session } from '../session/session';
import type { Sessions } from '../session/sessions';
import type { ProgressStore } from '../storage/progress-store';
import { fetchMap } from './fetch-map';
import { shownRecord } from './records';
import type { Scorer } from './scorer';
import type { StoryView } from './view';

export interface CampaignParts {
  game: ResolvedGame;
  flow: Flow;
  sessions: Sessions;
  files: Files;
  replays: Replays;
  scorer: Scorer;
  progress: ProgressStore;
  ui: Ui;
  /** Undefined while the clock is stopped, when a cutscene would never end. */
  cutsceneBefore: StoryView['cutsceneBefore'];
  story: Pick<StoryView, 'pictures' | 'mapPictures'>;
  isStill(): boolean;
  isOnTitle(): boolean;
}

/** Leads from level to level: Continue, the cutscenes between chapters, the map of trials, and the best runs. */
export class Campaign {
  constructor(private readonly parts: CampaignParts) {}

  /** Call when the player takes up a session, and after each of its ticks. */
  follow(session: Session): void {
    const { game, scorer } = this.parts;
    const { verdict } = scorer;
    void scorer.follow(session);
    if (scorer.verdict !== verdict) this.refresh();
    // The next trial may be in another download. If that fails now, Next will say so.
    if (session.game.world.tick === TICKS_PER_SECOND && isTrial(game, session.levelId))
      levelAfter(game, session.levelId)
        ?.load()
        .catch(() => undefined);
  }

  /** Starts the chapter on the screen from its stored checkpoint. */
  resume(): void {
    const { flow, scorer } = this.parts;
    flow.play(undefined, undefined, (session) => scorer.resume(session));
  }

  /** Opens the next trial, or the next chapter by way of its cutscene. */
  async next(): Promise<void> {
    const { game, flow, sessions, files, ui, cutsceneBefore } = this.parts;
    const id = levelAfter(game, flow.session.levelId)?.id;
    if (id === undefined) return;
    const play = (): Promise<boolean> => files.openChapter(id, 'playing');
    await attempt(ui, async () => {
      if (isTrial(game, id)) return play();
      // The chapter is fetched first, so that a cutscene always has somewhere to lead.
      const [scene] = await Promise.all([cutsceneBefore && fetchCode(cutsceneBefore(id)), fetchLevel(id, game)]);
      if (!scene) return play();
      return files.open(
        () => Promise.resolve({ level: scene.stage }),
        (stage) => {
          ui.update({ sceneLine: scene.line });
          flow.start(new SceneMode(sessions.start(stage), scene, this.parts.isStill(), () => void play()));
        },
      );
    });
  }

  /** Goes to the title screen with the map open. */
  async openMap(): Promise<void> {
    const { game, flow, ui, story } = this.parts;
    await attempt(ui, async () => {
      const map = await fetchMap(game, story);
      if (!this.parts.isOnTitle()) flow.title();
      ui.update({ map });
    });
  }

  async withBest(verb: 'race' | 'watch'): Promise<void> {
    const { game, flow, ui, progress, replays } = this.parts;
    const chapter = scoredLevelsOf(game).find(({ id }) => id === flow.session.levelId);
    const record = chapter && shownRecord(chapter, progress.progress);
    if (!record) return;
    await attempt(ui, async () => {
      const run = await progress.bestRun(recordKey(record));
      return verb === 'race' ? replays.race(run, true) : replays.watch(run);
    });
  }

  /** Call when the progress or the level on the screen has changed. */
  refresh(): void {
    const { scorer, flow, ui } = this.parts;
    const { standings, verdict } = scorer;
    ui.update({ campaign: { standings, verdict, destination: scorer.destination(flow.session) } });
  }
}
