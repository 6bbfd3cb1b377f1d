import type { Level } from '../../document/level';
import { InputError } from '../../formats/errors';
import { decodeText, refuseIfLarge } from '../../formats/json';
import { builtInOf, saveOf, wasRecordedIn } from '../../formats/replay/level';
import { parseReplay, startsAsReplay, writeReplay, type Replay } from '../../formats/replay/replay';
import { isSameLevel, type LevelFile, type Save } from '../../formats/save';
import type { Ui } from '../../ui/mount';
import { attempt } from '../attempt';
import { fetchCode } from '../downloads';
import type { Library } from '../library';
import type { Picked } from '../picked';
import type { Play } from '../play';
import { downloadJson } from '../saves';
import type { Session } from '../session';
import { GAME } from '../temporary';
import { Watch, type Projector } from './watch';

/** Enough of a file to tell a replay by, in bytes. */
const OPENING = 256;

export interface ReplaysParts {
  play: Play;
  ui: Ui;
  library: Library;
  /** Called when a race has begun, which needs the mouse. */
  onPlaying(): void;
  onError(error: unknown): void;
}

async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

/** Watches, races and exports replays, opening their level if need be. A refusal is shown, and changes nothing. */
export class Replays {
  /** The game that was in progress when a replay of another level was opened. */
  private parked: Session | undefined;

  constructor(private readonly parts: ReplaysParts) {}

  /** The one being watched, or else the run so far. */
  get current(): Replay {
    const { play } = this.parts;
    return play.watch?.replay ?? play.session.recorder.replay();
  }

  /** Closing it returns to the game and the screen that were there. False if it was refused. */
  watch(replay: Replay): Promise<boolean> {
    return this.attempt(async () => {
      const { play } = this.parts;
      const saved = this.readableSave(replay);
      if (!(await this.enterToWatch(saved?.level ?? (await this.levelOf(replay))))) return false;
      play.watch = new Watch(replay, this.projector(replay, saved?.save));
      this.refresh();
      play.show('watching');
      return true;
    });
  }

  /** Stops watching, and goes back to the level that the player was in. */
  async close(): Promise<void> {
    const parked = this.takeParked();
    this.parts.play.watch?.close();
    if (parked) await this.parts.library.unpark(parked);
  }

  /** Starts its level where the replay's track does, with its ghost, which stays until the title or another level. False if it was refused. */
  race(replay: Replay): Promise<boolean> {
    return this.attempt(async () => {
      const { play } = this.parts;
      if (!replay.track) throw new InputError('This replay has no player in it to race.');
      if (!(await this.enter(await this.levelOf(replay)))) return false;
      const saved = this.readableSave(replay);
      play.ghosts.race(replay, saved && isSameLevel(saved.level, play.session.game.level) ? saved.save : undefined);
      play.begin('playing');
      this.parts.onPlaying();
      this.refresh();
      return true;
    });
  }

  download(replay: Replay): void {
    downloadJson(replay.level.name, `replay-${replay.ticks}`, writeReplay(replay));
  }

  /** Watches a replay that was picked or dropped on its own, and hands anything else to the library. */
  async openFiles(list: () => Promise<Picked[]>): Promise<void> {
    await this.attempt(async () => {
      const picked = await list();
      // The library has the words for a file that cannot be read.
      const opening = picked.length === 1 ? await textOf(picked[0].file.slice(0, OPENING)).catch(() => '') : '';
      if (!startsAsReplay(opening)) return this.parts.library.openFiles(() => Promise.resolve(picked)).then(() => true);
      const [{ path, file }] = picked;
      refuseIfLarge(path, file.size);
      return this.watch(parseReplay(await textOf(file), path));
    });
  }

  /** Shows a change at once, which with the clock stopped no frame would. */
  refresh(): void {
    const { play, ui } = this.parts;
    ui.update({ watch: play.watch?.state ?? null });
  }

  private async levelOf(replay: Replay): Promise<Level> {
    const { level } = this.parts.play.session.game;
    if (wasRecordedIn(replay, level)) return level;
    const { name } = replay.level;
    const found =
      (await fetchCode(builtInOf(replay, GAME))) ?? (level.name === name ? level : this.readableSave(replay)?.level);
    if (!found) throw new InputError(`This is a replay of "${name}". Open that level first, and then the replay.`);
    return found;
  }

  /** Without its save a replay diverges at once, and is watched by its track. */
  private readableSave(replay: Replay): Required<LevelFile> | undefined {
    try {
      return saveOf(replay, 'The replay', this.parts.play.session.game.rules);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private async enter(level: Level): Promise<boolean> {
    const { play, library } = this.parts;
    if (play.screen === 'loading' || play.screen === 'error') return false;
    const shown = play.session.game.level;
    return level === shown || isSameLevel(level, shown) || library.openLevel(level);
  }

  /** A game in progress is parked if its level has to make way, and stays so from one replay to the next. */
  private async enterToWatch(level: Level): Promise<boolean> {
    const { play } = this.parts;
    const earlier = this.takeParked();
    play.watch?.close();
    const { session } = play;
    session.isParked = ['playing', 'paused'].includes(play.screen);
    const entered = await this.enter(level);
    if (play.session === session) session.isParked = false;
    if (earlier && !entered) await this.parts.library.unpark(earlier);
    else this.parked = session.isParked ? session : earlier;
    return entered;
  }

  private takeParked(): Session | undefined {
    const { parked } = this;
    this.parked = undefined;
    return parked;
  }

  private projector({ seed }: Replay, save: Save | undefined): Projector {
    const { play } = this.parts;
    const { session: kept, screen } = play;
    const { level, geometries } = kept.game;
    return {
      rewind() {
        const session = play.newSession({ level, save }, geometries, seed);
        session.recorder.spoil('it is a replay');
        return play.present(session);
      },
      skip(ticks) {
        play.silent = true;
        ticks();
        play.silent = false;
        play.catchUp();
      },
      refresh: () => this.refresh(),
      leave: () => {
        play.watch = undefined;
        this.takeParked()?.game.dispose();
        play.present(kept);
        if (play.screen === 'watching') play.show(screen === 'playing' ? 'paused' : screen);
        this.refresh();
      },
      fail: (error) => this.parts.onError(error),
    };
  }

  private attempt(action: () => Promise<boolean>): Promise<boolean> {
    this.parts.ui.update({ alert: '' });
    return attempt(this.parts.ui, action);
  }
}
