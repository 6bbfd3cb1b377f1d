import type { Run } from '../../document/run';
import { levelIdOf } from '../../formats/migrations';
import { findLevel, type ResolvedGame } from '../../rules/game-definition';
import type { Ui } from '../../ui/mount';
import { attempt } from '../attempt';
import type { StoryView } from '../campaign/view';
import { fetchCode, fetchLevel, type OpenedLevel } from '../downloads';
import type { Flow } from '../modes/flow';
import { PlayMode } from '../modes/play';
import type { ModeStack } from '../modes/stack';
import type { Session } from '../session/session';
import type { ReadyLevel } from '../session/sessions';
import { copyText } from './clipboard';
import { addressOf, isLink, readLink } from './link';
import type { Picked } from './picked';
import { downloadSave, saveText, slotOf, type QuickSave } from './saves';

export interface FilesParts {
  window: Window;
  game: ResolvedGame;
  flow: Flow;
  modes: ModeStack;
  ui: Ui;
  quickSave: QuickSave;
  showroom: StoryView['showroom'];
  onOpened(file: OpenedLevel): void;
}

/** Starts a mode on a level that has been opened. */
export type Opening = 'title' | 'playing' | ((level: ReadyLevel) => void);

/** Kept once the page has shown what it was last told to. */
function painted(window: Window): Promise<void> {
  return new Promise((resolve) => window.requestAnimationFrame(() => setTimeout(resolve)));
}

/** Opens chapters, saves, files and links, and writes the last three. A refusal leaves the game in progress as it was. */
export class Files {
  private isOpening = false;

  constructor(private readonly parts: FilesParts) {}

  async quickSave(): Promise<void> {
    const { ui, quickSave } = this.parts;
    const session = this.gameInProgress();
    if (!session) return;
    ui.update({ canLoad: true });
    await attempt(ui, async () => {
      const alert = await quickSave.write(slotOf(session.game.level.name, session.levelId), saveText(session));
      if (alert) ui.update({ alert });
      ui.flash('Saved');
    });
  }

  /** Loads this level's save. On the title screen, and in a level that has none, it loads the latest. */
  async quickLoad(): Promise<void> {
    const { modes, quickSave, ui } = this.parts;
    const { screen, session } = modes.shown;
    const { name } = session.game.level;
    // Version 0.1 stored no ids.
    const slots = screen === 'title' ? [] : [slotOf(name, session.levelId), slotOf(name)];
    if (await this.open(() => quickSave.read(...slots), 'playing')) ui.flash('Loaded');
  }

  async downloadSave(): Promise<void> {
    const session = this.gameInProgress();
    if (session) await attempt(this.parts.ui, () => downloadSave(this.parts.game.id, session));
  }

  openPicked(picked: readonly Picked[]): Promise<boolean> {
    return this.open(async () => {
      const { game, showroom } = this.parts;
      const { readPicked, readOwnSave } = await fetchCode(import(/* webpackChunkName: "picked" */ './picked'));
      return game.opensLevels ? readPicked(picked, game.rules, showroom) : readOwnSave(picked, game);
    }, 'playing');
  }

  /** Opens the level in the address's fragment, if it has one. */
  async openLink(): Promise<void> {
    const { hash } = this.parts.window.location;
    if (this.parts.game.opensLevels && isLink(hash))
      await this.open(() => readLink(hash, this.parts.game.rules), 'playing', true);
  }

  /** With a `run`, whoever opens it races that. */
  async shareLink(run?: Run): Promise<void> {
    const { ui, flow } = this.parts;
    await attempt(ui, async () => {
      const { level, rules } = flow.session.game;
      const link = await addressOf({ level, run }, rules, this.parts.window.location);
      ui.update({ link, alert: '' });
      if (await copyText(link)) ui.flash('Link copied');
    });
  }

  openChapter(id: string, opening: Opening = 'title'): Promise<boolean> {
    return this.open(() => fetchLevel(id, this.parts.game), opening);
  }

  /** Opens this chapter again with another count. */
  async chooseCount(count: number): Promise<void> {
    const { game, flow, modes } = this.parts;
    const listed = findLevel(game, flow.session.levelId);
    if (!listed) return;
    // Placing a crowd holds up the page, so the loading bar goes up first.
    const read = (): Promise<OpenedLevel> =>
      flow.behindLoadingBar(() => painted(this.parts.window).then(() => fetchLevel(listed.id, game, count)));
    await this.open(read, modes.shown.screen === 'title' ? 'title' : 'playing');
  }

  /** False if it was refused, or another is being opened. */
  async open(read: () => Promise<OpenedLevel>, opening: Opening, isFromLink = false): Promise<boolean> {
    const { game, flow, ui } = this.parts;
    if (this.isOpening) return false;
    this.isOpening = true;
    const opened = await attempt(ui, async () => {
      const file = await read();
      const level = await flow.ready({ ...file, id: file.id ?? levelIdOf(file, game.levels) });
      if (opening === 'title') flow.title(level);
      else if (opening === 'playing') flow.play(level, file.save);
      else opening(level);
      await flow.settled();
      this.parts.onOpened(file);
      ui.update({ alert: '', link: '' });
      flow.takeMouse();
      this.followInAddress(isFromLink);
    });
    this.isOpening = false;
    return opened;
  }

  /** Neither the title's demo, a replay nor a game that is over is worth replacing a save with. */
  private gameInProgress(): Session | undefined {
    const { top, shown } = this.parts.modes;
    return shown instanceof PlayMode && ['playing', 'paused'].includes(top.screen) ? shown.session : undefined;
  }

  /** An address that names a chapter goes on naming the one being played, so that a reload stays there. */
  private followInAddress(keepsLink: boolean): void {
    const { game, flow } = this.parts;
    const { location, history } = this.parts.window;
    const address = new URL(location.href);
    const listed = findLevel(game, flow.session.levelId);
    if (!keepsLink && isLink(address.hash)) address.hash = '';
    if (listed && findLevel(game, address.searchParams.get('level') ?? undefined))
      address.searchParams.set('level', listed.id);
    if (address.href !== location.href) history.replaceState(null, '', address);
  }
}
