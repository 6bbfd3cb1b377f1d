import type { Level } from '../document/level';
import type { LevelFile } from '../formats/save';
import type { Ui } from '../ui/mount';
import type { UiState } from '../ui/state';
import { attempt } from './attempt';
import { copyText } from './clipboard';
import { fetchCode, fetchLevel } from './downloads';
import { isMounted } from './embedding';
import { isLink, readLink, writeLink } from './link';
import type { Picked } from './picked';
import type { Play } from './play';
import type { Openable, Opening } from './play-parts';
import { downloadSave, QuickSave, refusalToSave } from './saves';
import type { Session } from './session';
import type { Storage } from './storage/storage';
import { CHAPTERS, GAME, STORY, type StoryChapter } from './temporary';

function chapterOf({ name }: Level): number {
  return CHAPTERS.findIndex((chapter) => chapter.name === name);
}

/** The next chapter of the story. Free play neither has one nor is one. */
export function chapterAfter({ name }: Level): StoryChapter | undefined {
  const index = STORY.findIndex((chapter) => chapter.name === name);
  return index < 0 ? undefined : STORY.at(index + 1);
}

/** Kept once the page has shown what it was last told to. */
function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** What the menus say of the level being played. */
export function describeLevel(
  level: Level,
): Pick<UiState, 'chapter' | 'chapters' | 'next' | 'counts' | 'count' | 'hasRoute'> {
  const index = chapterOf(level);
  // From a chapter there would be no way back to a mounted game's own level.
  const offered = index < 0 && isMounted() ? [] : CHAPTERS;
  return {
    chapter: level.name,
    hasRoute: Boolean(level.route?.length),
    chapters: offered.map(({ id, name, set }, i) => ({ id, name, freePlay: set !== 'story', current: i === index })),
    next: chapterAfter(level)?.name ?? '',
    counts: index < 0 ? [] : (CHAPTERS[index].counts?.options ?? []),
    count: level.entities.reduce((sum, { spawner }) => sum + (spawner?.limit ?? 0), 0),
  };
}

/** An address that names a chapter goes on naming the one being played, so that a reload stays there. A link is let go. */
function followInAddress(level: Level, isFromLink: boolean): void {
  const address = new URL(location.href);
  const chapter = chapterOf(level);
  if (!isFromLink && isLink(address.hash)) address.hash = '';
  if (chapter >= 0 && CHAPTERS.some(({ id }) => id === address.searchParams.get('level')))
    address.searchParams.set('level', CHAPTERS[chapter].id);
  if (address.href !== location.href) history.replaceState(null, '', address);
}

/** Opens chapters, saves and files. Whatever is refused leaves the game in progress as it was. */
export class Library {
  readonly quickSave: QuickSave;
  /** Called when a level or a save has opened. */
  onOpened = (): void => undefined;
  private opening = false;

  constructor(
    private readonly play: Play,
    private readonly ui: Ui,
    storage: Storage,
    /** Called when a file has opened into play. */
    private readonly onPlaying: () => void,
  ) {
    this.quickSave = new QuickSave(storage, GAME.rules);
    void this.quickSave.exists().then((exists) => exists && ui.update({ canLoad: true }));
  }

  async save(): Promise<void> {
    const file = this.current();
    if (!file) return;
    this.ui.update({ canLoad: true });
    await attempt(this.ui, async () => {
      const alert = await this.quickSave.write(file);
      if (alert) this.ui.update({ alert });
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

  async openFiles(list: () => Promise<Picked[]>): Promise<void> {
    await this.open(async () => {
      const { readPicked } = await fetchCode(import(/* webpackChunkName: "picked" */ './picked'));
      return readPicked(await list(), GAME.rules);
    }, 'playing');
  }

  /** Opens the level in the address's fragment, if it has one. */
  async openLink(): Promise<void> {
    const { hash } = location;
    if (isLink(hash)) await this.open(async () => ({ level: await readLink(hash, GAME.rules) }), 'playing', true);
  }

  async share(): Promise<void> {
    await attempt(this.ui, async () => {
      const link = location.href.replace(/[?#].*/s, '') + (await writeLink(this.play.session.game.level, GAME.rules));
      this.ui.update({ link, alert: '' });
      if (await copyText(link)) this.ui.flash('Link copied');
    });
  }

  /** False if it was refused. */
  openLevel(level: Level, screen: Opening = 'title'): Promise<boolean> {
    return this.open(() => Promise.resolve({ level }), screen);
  }

  /** Goes back to a game that was parked for another level. */
  async unpark(parked: Session): Promise<void> {
    await this.open(() => Promise.resolve({ level: parked.game.level, parked }), 'paused');
    if (parked.isParked) parked.game.dispose();
  }

  async chooseChapter(id: string, screen: Opening = 'title'): Promise<void> {
    await this.open(() => fetchLevel(id, GAME), screen);
  }

  /** Opens this chapter again with another number of strays. */
  async chooseCount(count: number): Promise<void> {
    const { play } = this;
    const index = chapterOf(play.session.game.level);
    if (index < 0 || this.opening) return;
    const from = play.screen;
    const read = async (): Promise<LevelFile> => {
      // Placing a crowd holds up the page, so the loading bar goes up first.
      this.ui.update({ progress: 0 });
      play.show('loading');
      await painted();
      return { level: (await fetchCode(CHAPTERS[index].load(count))).default };
    };
    if (!(await this.open(read, from === 'title' ? 'title' : 'playing'))) play.show(from);
  }

  /** Neither the title's demo nor a game that is over is worth replacing a save with. */
  private current(): LevelFile | undefined {
    const { game } = this.play.session;
    if (!['playing', 'paused'].includes(this.play.screen)) return undefined;
    const alert = refusalToSave(game.world.entities.count);
    if (!alert) return { level: game.level, save: game.save() };
    this.ui.update({ alert });
    return undefined;
  }

  private async open(read: () => Promise<Openable>, screen: Opening, link = false): Promise<boolean> {
    if (this.opening) return false;
    this.opening = true;
    const opened = await attempt(this.ui, async () => {
      const file = await read();
      await this.play.open(file, screen);
      this.ui.update({ ...describeLevel(file.level), alert: '', link: '' });
      this.onOpened();
      // A save of a finished game opens on its menu, which needs the mouse.
      if (this.play.screen === 'playing') this.onPlaying();
      followInAddress(file.level, link);
    });
    this.opening = false;
    return opened;
  }
}
