import { InputError } from '../../formats/errors';
import { decodeText, refuseIfLarge } from '../../formats/json';
import { builtInOf, saveOf, wasRecordedIn } from '../../formats/replay/level';
import { parseReplay, startsAsReplay, writeReplay, type Replay } from '../../formats/replay/replay';
import { isSameLevel, type LevelFile } from '../../formats/save';
import { isTrial, type ResolvedGame } from '../../rules/game-definition';
import type { Keyframe } from '../../sim/history/keyframe';
import { proofToFollow } from '../../sim/solution';
import type { Ui } from '../../ui/mount';
import type { ReplayActions } from '../../ui/replays/state';
import { attempt } from '../attempt';
import type { Presenter } from '../display/presenter';
import { fetchCode, type OpenedLevel } from '../downloads';
import type { Files } from '../files/files';
import type { Picked } from '../files/picked';
import { downloadJson } from '../files/saves';
import type { Flow } from '../modes/flow';
import { ReplayMode } from '../modes/replay';
import type { ModeStack } from '../modes/stack';
import type { Session } from '../session/session';
import type { Sessions } from '../session/sessions';
import type { Ghosts } from './ghosts';

/** Enough of a file to tell a replay by, in bytes. */
const OPENING = 256;

export interface ReplaysParts {
  game: ResolvedGame;
  flow: Flow;
  modes: ModeStack;
  sessions: Sessions;
  presenter: Presenter;
  files: Files;
  ghosts: Ghosts;
  ui: Ui;
  recordRoute(session: Session): Promise<Replay>;
  onError(error: unknown): void;
}

async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

/** Watches, races and exports replays, opening their level if need be. A refusal is shown, and changes nothing. */
export class Replays {
  /** What the replay and ghost buttons do. */
  readonly actions: ReplayActions = {
    watch: () => {
      const { current } = this;
      // A run that was changed from outside may go another way as a replay.
      const isOwn = !this.mode && current.spoiled.length === 0;
      void this.watch(current, isOwn ? [...this.parts.flow.session.game.history.keyframes] : []);
    },
    race: () => void this.race(this.current),
    download: () => {
      const replay = this.current;
      downloadJson([this.parts.game.id, replay.level.name, `replay-${replay.ticks}`], writeReplay(replay));
    },
    showMe: () => {
      const { game, flow, ghosts } = this.parts;
      // A ghost alone does not show a puzzle: what it moves has to move too.
      if (isTrial(game, flow.session.levelId) || proofToFollow(flow.session.game.level)) return void this.watchRoute();
      ghosts.showMe(flow.session);
      void flow.resume();
    },
    dismissGhost: () => {
      this.parts.ghosts.dismiss();
      void this.parts.flow.resume();
    },
    togglePlay: () => this.control((mode) => mode.toggle()),
    setSpeed: (speed) => this.control((mode) => (mode.speed = speed)),
    seek: (seconds) => this.control((mode) => mode.seek(seconds)),
    nudge: (ticks) => this.control((mode) => mode.nudge(ticks)),
    hold: (isHeld) => this.control((mode) => (mode.isHeld = isHeld)),
    toggleCamera: () => this.control((mode) => mode.toggleCamera()),
    steer: (held) => this.control(({ camera }) => camera && (camera.held = held)),
    turn: (right, up) => this.control(({ camera }) => camera?.turn(right, up)),
    close: () => this.parts.modes.remove(this.mode),
  };

  constructor(private readonly parts: ReplaysParts) {}

  /** Closing it returns to the game and the screen that were there. False if it was refused. */
  watch(replay: Replay, keyframes?: readonly Keyframe[]): Promise<boolean> {
    const { flow, modes, sessions, presenter } = this.parts;
    return this.attempt(async () => {
      const saved = this.readableSave(replay);
      const file = saved ? { ...saved, id: replay.level.id } : await this.levelOf(replay);
      flow.pause();
      const level = await flow.ready(file);
      const start = (keepsAll = false): Session => {
        const session = sessions.start({ ...level, keepsAll }, replay.seed);
        if (saved) session.load(saved.save);
        return session;
      };
      const mode: ReplayMode = new ReplayMode(replay, start(), {
        startScout: () => start(true).game,
        keyframes,
        onJump: () => presenter.afterJump(mode.session),
        onChange: () => this.parts.ui.update(mode.describe()),
        onError: (error) => this.parts.onError(error),
      });
      this.parts.ui.update(mode.describe());
      modes.push(mode, this.mode);
      await flow.settled();
    });
  }

  /**
   * Starts its level where the replay's track does, with its ghost, which stays until the title or another level. A race
   * that starts part way can set a record only against the player's `own` run. False if it was refused.
   */
  race(replay: Replay, isOwn = false): Promise<boolean> {
    const { flow, files, ghosts } = this.parts;
    return this.attempt(() => {
      if (!replay.track) throw new InputError('This replay has no player in it to race.');
      const saved = this.readableSave(replay);
      return files.open(
        () => this.levelOf(replay),
        (level) => {
          const save = saved && isSameLevel(saved.level, level.level) ? saved.save : undefined;
          ghosts.race({ replay, level, save, isOwn });
          flow.play(level);
        },
      );
    });
  }

  /** Watches a replay that was picked or dropped on its own, and opens anything else as a level. */
  async openFiles(list: () => Promise<Picked[]>): Promise<void> {
    await this.attempt(async () => {
      const picked = await list();
      // Opening it as a level has the words for a file that cannot be read.
      const opening = picked.length === 1 ? await textOf(picked[0].file.slice(0, OPENING)).catch(() => '') : '';
      if (!startsAsReplay(opening)) return this.parts.files.openPicked(picked);
      const [{ path, file }] = picked;
      refuseIfLarge(path, file.size);
      return this.watch(parseReplay(await textOf(file), path));
    });
  }

  private watchRoute(): Promise<boolean> {
    const { flow } = this.parts;
    return this.attempt(async () => {
      const { session } = flow;
      const route = await this.parts.recordRoute(session);
      if (flow.session === session) await this.watch(route);
    });
  }

  private get mode(): ReplayMode | undefined {
    return this.parts.modes.find(ReplayMode);
  }

  /** The one being watched, or else the run so far. */
  private get current(): Replay {
    return this.mode?.replay ?? this.parts.flow.session.recorder.replay();
  }

  /** Shows the change at once, which with the clock stopped no frame would. */
  private control(change: (mode: ReplayMode) => unknown): void {
    const { mode } = this;
    if (!mode) return;
    change(mode);
    this.parts.ui.update(mode.describe());
  }

  private async levelOf(replay: Replay): Promise<OpenedLevel> {
    const open = this.parts.modes.sessions.map(({ game, levelId }) => ({ level: game.level, id: levelId })).reverse();
    const exact = open.find(({ level }) => wasRecordedIn(replay, level));
    if (exact) return exact;
    const { name, id } = replay.level;
    const listed = await fetchCode(builtInOf(replay, this.parts.game));
    const level = listed ?? (open.find((each) => each.level.name === name) ?? this.readableSave(replay))?.level;
    if (!level) throw new InputError(`This is a replay of "${name}". Open that level first, and then the replay.`);
    return { level, id };
  }

  /** Without its save a replay diverges at once, and is watched by its track. */
  private readableSave(replay: Replay): Required<LevelFile> | undefined {
    try {
      return saveOf(replay, 'The replay', this.parts.game.rules);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private attempt(action: () => Promise<unknown>): Promise<boolean> {
    const { ui, modes } = this.parts;
    if (['loading', 'error'].includes(modes.top.screen)) return Promise.resolve(false);
    ui.update({ alert: '' });
    return attempt(ui, action);
  }
}
