import type { LevelFile } from '../formats/save';
import { CHAPTERS } from '../levels';
import type { Level } from '../levels/level';
import type { Ui } from '../ui/mount';
import type { UiState } from '../ui/state';
import { fetchLevel } from './downloads';
import type { Play } from './play';
import { downloadSave, QuickSave, readPickedFile } from './saves';

function chapterOf({ name }: Level): number {
  return CHAPTERS.findIndex((chapter) => chapter.name === name);
}

/** What the menus say of the level being played. */
export function describeLevel(level: Level): Pick<UiState, 'chapter' | 'chapters' | 'next'> {
  const index = chapterOf(level);
  return {
    chapter: level.name,
    chapters: CHAPTERS.map(({ id, name }, i) => ({ id, name, current: i === index })),
    next: index < 0 ? '' : (CHAPTERS.at(index + 1)?.name ?? ''),
  };
}

/** An address that names a chapter goes on naming the one being played, so that a reload stays there. */
function followInAddress(level: Level): void {
  const address = new URL(location.href);
  const chapter = chapterOf(level);
  if (chapter < 0 || !CHAPTERS.some(({ id }) => id === address.searchParams.get('level'))) return;
  address.searchParams.set('level', CHAPTERS[chapter].id);
  history.replaceState(null, '', address);
}

/** Opens chapters, saves and files. Whatever is refused leaves the game in progress as it was. */
export class Library {
  private readonly quickSave = new QuickSave();
  private opening = false;

  constructor(
    private readonly play: Play,
    private readonly ui: Ui,
    /** Called when a file has opened into play. */
    private readonly onPlaying: () => void,
  ) {
    void this.quickSave.exists().then((exists) => exists && ui.update({ canLoad: true }));
  }

  async save(): Promise<void> {
    const file = this.current();
    if (!file) return;
    this.ui.update({ canLoad: true });
    await this.attempt(async () => {
      await this.quickSave.write(file);
      this.ui.flash('Saved');
    });
  }

  async load(): Promise<void> {
    if (await this.open(() => this.quickSave.read(), 'playing')) this.ui.flash('Loaded');
  }

  download(): void {
    const file = this.current();
    if (file) downloadSave(file);
  }

  async openFile(file: File): Promise<void> {
    await this.open(() => readPickedFile(file), 'playing');
  }

  async chooseChapter(id: string): Promise<void> {
    await this.open(() => fetchLevel(id), 'title');
  }

  async nextChapter(): Promise<void> {
    const next = CHAPTERS.at(chapterOf(this.play.session.game.level) + 1);
    if (next) await this.open(() => fetchLevel(next.id), 'playing');
  }

  /** Neither the title's demo nor a game that is over is worth replacing a save with. */
  private current(): LevelFile | undefined {
    const { game } = this.play.session;
    return ['playing', 'paused'].includes(this.play.screen) ? { level: game.level, save: game.save() } : undefined;
  }

  private async open(read: () => Promise<LevelFile>, screen: 'title' | 'playing'): Promise<boolean> {
    if (this.opening) return false;
    this.opening = true;
    const opened = await this.attempt(async () => {
      const file = await read();
      await this.play.open(file, screen);
      this.ui.update({ ...describeLevel(file.level), alert: '' });
      // A save of a finished game opens on its menu, which needs the mouse.
      if (this.play.screen === 'playing') this.onPlaying();
      followInAddress(file.level);
    });
    this.opening = false;
    return opened;
  }

  private async attempt(action: () => Promise<void>): Promise<boolean> {
    try {
      await action();
      return true;
    } catch (error) {
      this.ui.update({ alert: error instanceof Error ? error.message : String(error) });
      return false;
    }
  }
}
