import { decodeText, refuseIfLarge } from '../../formats/json';
import { recordKey } from '../../formats/progress-data';
import type { Replay } from '../../formats/replay/replay';
import type { Settings } from '../../formats/settings';
import type { Frame } from '../../render/frame';
import type { Ui } from '../../ui/mount';
import { attempt } from '../attempt';
import { comfortOf } from '../comfort';
import { fetchCode, fetchLevel } from '../downloads';
import { chapterAfter, type Library } from '../library';
import type { Play } from '../play';
import type { Replays } from '../replays/replays';
import { downloadJson } from '../saves';
import type { Session } from '../session';
import type { SettingsStore } from '../settings-store';
import { exportBackup, importBackup } from '../storage/backups';
import type { ProgressStore } from '../storage/progress-store';
import { CHAPTERS, FIRST_LEVEL, GAME } from '../temporary';
import type { Performance } from './performance';
import { shownRecord } from './records';
import { chapterNamed, Scorer } from './scorer';

export interface CampaignParts {
  play: Play;
  ui: Ui;
  library: Library;
  replays: Replays;
  progress: ProgressStore;
  settings: SettingsStore;
  /** With the clock stopped a scene would never end, so there are none. */
  manual: boolean;
  changeSettings(patch: Partial<Settings>): void;
  onNotices(): void;
}

interface Scene {
  performance: Performance;
  line: string;
  leadsTo: string;
}

/** Joins the chapters into one story: the scenes between them, Continue, records and backups. */
export class Campaign {
  private readonly scorer: Scorer;
  /** Weakly, so that a scene's stage is freed once the next chapter has opened. */
  private readonly scenes = new WeakMap<Session, Scene>();
  /** The player's own best run, once it has been asked for. */
  private best: Replay | undefined;

  constructor(private readonly parts: CampaignParts) {
    this.scorer = new Scorer(parts.progress);
    this.scorer.onRecord = (run): void => {
      const { ghosts } = parts.play;
      if (this.best && ghosts.isRacing(this.best)) ghosts.race((this.best = run));
    };
    parts.play.overseer = this;
    parts.library.onOpened = (): void => this.opened();
    parts.progress.onChange = (): void => {
      this.refresh();
      parts.onNotices();
    };
    parts.progress.onChange();
    parts.progress.follow(window);
  }

  tick(session: Session): void {
    const { scorer, parts } = this;
    const scene = this.scenes.get(session);
    if (scene) {
      if (scene.performance.tick()) void this.skipScene();
    } else if (!parts.play.watch && parts.play.screen !== 'title') {
      const { verdict } = scorer;
      void scorer.follow(session);
      if (scorer.verdict !== verdict) this.refresh();
    }
  }

  /** Call when a level or a save has come on the screen. */
  opened(): void {
    const { screen, session } = this.parts.play;
    if (session.game.world.tick > 0 && screen !== 'title') void this.scorer.follow(session);
    this.refresh();
  }

  reframe(frame: Frame): Frame {
    return this.scene?.performance.reframe(frame) ?? frame;
  }

  /** Starts the chapter on the screen from its stored checkpoint. */
  resume(): void {
    const { play } = this.parts;
    play.begin('playing');
    this.scorer.resume(play.session);
    play.present(play.session);
    this.refresh();
  }

  /** Opens the next chapter, by way of its scene. */
  async next(): Promise<void> {
    const { play, ui, library, manual, settings } = this.parts;
    const id = chapterAfter(play.session.game.level)?.id;
    if (id === undefined) return;
    if (manual) return library.chooseChapter(id, 'playing');
    await attempt(ui, async () => {
      // The chapter is fetched first, so that a scene always has somewhere to lead.
      const [{ SCENES, Performance }] = await Promise.all([
        fetchCode(import(/* webpackChunkName: "scenes" */ './performance')),
        fetchLevel(id, GAME),
      ]);
      const scene = SCENES[id];
      if (!scene) return library.chooseChapter(id, 'playing');
      if (!(await library.openLevel(scene.stage, 'scene'))) return;
      const { session } = play;
      const performance = new Performance(scene, session.game.world, comfortOf(settings.values).still);
      this.scenes.set(session, { performance, line: scene.line, leadsTo: id });
      this.refresh();
    });
  }

  async skipScene(): Promise<void> {
    const { play, library } = this.parts;
    if (this.scene && play.screen === 'scene') await library.chooseChapter(this.scene.leadsTo, 'playing');
  }

  async withBest(verb: 'race' | 'watch'): Promise<void> {
    const { play, ui, progress, replays } = this.parts;
    const chapter = chapterNamed(play.session.game.level);
    const record = chapter && shownRecord(chapter, progress.progress);
    if (record) await attempt(ui, async () => replays[verb]((this.best = await progress.bestRun(recordKey(record)))));
  }

  async exportAll(): Promise<void> {
    const { progress, settings, library } = this.parts;
    const text = await exportBackup(
      GAME.rules,
      progress.storage,
      progress,
      settings.unsaved,
      library.quickSave.unstored,
    );
    downloadJson('backup', new Date().toISOString().slice(0, 10), text);
  }

  async importAll(file: File): Promise<void> {
    const { progress, ui, play, library } = this.parts;
    await attempt(ui, async () => {
      refuseIfLarge(file.name, file.size);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      const { settings, quickSave } = await importBackup(GAME.rules, progress.storage, text, file.name, progress.tell);
      this.parts.changeSettings(settings);
      await progress.load();
      const shown = CHAPTERS.find(({ name }) => name === play.session.game.level.name);
      if (shown && shown.id !== (progress.progress.latest ?? FIRST_LEVEL) && play.screen === 'title')
        await library.chooseChapter(progress.progress.latest ?? FIRST_LEVEL);
      ui.update({ alert: '', ...(quickSave && { canLoad: true }) });
      ui.flash('Imported');
    });
  }

  /** The one on the screen. */
  private get scene(): Scene | undefined {
    return this.scenes.get(this.parts.play.session);
  }

  private refresh(): void {
    const { standings, verdict } = this.scorer;
    const line = this.scene?.line ?? '';
    const destination = this.scorer.destination(this.parts.play.session);
    this.parts.ui.update({ campaign: { standings, verdict, destination, line } });
  }
}
