import type { AudioState } from '../../audio/game-audio';
import { actionBit } from '../../components/core/actions';
import type { Intent } from '../../components/core/intent';
import { moveToward } from '../../math/scalar';
import type { Frame, RewindView } from '../../render/frame';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/game';
import { EXTRA_FLAG } from '../../systems/core/endings';
import type { UiState } from '../../ui/state';
import type { Outcome } from '../../world/world';
import { SLOWED } from '../display/comfort';
import type { CameraAim } from '../display/framing';
import type { Ghosts } from '../replays/ghosts';
import { Rewind } from '../session/rewind';
import type { Session } from '../session/session';
import type { Mode } from './mode';
import type { Tips } from './tips';

/** Seconds that a rewind from the lost screen goes back at least: by its control, and by its button. */
const BEFORE_LOSS = { held: 0.5, pressed: 3 };
/** A lost game stands still after these ticks, so that waiting does not use up the history. */
const RUNS_ON = 20 * TICKS_PER_SECOND;
/** Seconds for a rewind's picture to come and go. */
const FADE = 0.15;
const RESTART = actionBit('restart');

export interface PlayParts {
  ghosts: Ghosts;
  /** What the player asks of the coming tick. Undefined while something else has the controls. */
  sample(): Intent | undefined;
  gameSpeed(): number;
  tips: Tips;
  /** False in a game that has no such control. */
  canRewind(): boolean;
  holdsRewind(): boolean;
  /** Whether a fast rewind should be shown as stills. */
  isGentle(): boolean;
  /** A rewind has begun on the lost screen. */
  onRevive(): void;
  onRewound(session: Session): void;
  isTrial(session: Session): boolean;
  /** Whether its level is one that is played against the clock, and begun again after a mistake. */
  isShort(session: Session): boolean;
  /** The player has asked for a new run of such a level. */
  onRetry(): void;
  endsStory(session: Session): boolean;
  afterTick(session: Session): void;
}

/** The player's own game. It runs on behind the won and lost screens. */
export class PlayMode implements Mode {
  /** The tick on which it was won or lost. */
  private endedAt: number | undefined;
  private rewind: Rewind | undefined;
  private look: RewindView | undefined;
  private readonly isTrial: boolean;

  constructor(
    public session: Session,
    private readonly parts: PlayParts,
  ) {
    this.isTrial = parts.isTrial(session);
    parts.ghosts.meet(session);
    this.noteEnd();
  }

  get screen(): Outcome {
    return this.rewind ? 'playing' : this.session.game.world.outcome;
  }

  get aim(): CameraAim {
    if (this.rewind) return 'rewind';
    return ({ playing: 'player', won: 'celebration', lost: 'held' } as const)[this.screen];
  }

  get audio(): AudioState {
    const isEnding = this.screen === 'won' && this.parts.endsStory(this.session);
    return isEnding ? { silent: false, music: 'ending' } : { silent: false, ducked: !this.hasControls };
  }

  get hasControls(): boolean {
    return this.screen === 'playing';
  }

  get rewindsInMenu(): boolean {
    const { history } = this.session.game;
    return this.screen === 'lost' && history.earliest < (this.endedAt ?? 0) && this.parts.canRewind();
  }

  get rewindSpeed(): number | undefined {
    return this.rewind?.speed;
  }

  /** Whether a restart would keep nothing of a short level but its clock, and so begins a new run instead. */
  get restartsAfresh(): boolean {
    const { progress, echoes } = this.session.game.world;
    return this.parts.isShort(this.session) && progress.checkpoint < 0 && echoes.count === 0;
  }

  /** What the won and lost screens say. */
  get result(): Pick<UiState, 'result' | 'cause' | 'canRewind' | 'canEcho'> {
    const { world, restarts } = this.session.game;
    const seconds = (this.endedAt ?? world.tick) * TICK_SECONDS;
    return {
      result: { seconds, restarts, rewound: this.session.recorder.rewound },
      canRewind: this.rewindsInMenu,
      canEcho: world.echoes.most > 0,
      cause: world.cause ?? 'This game was saved after it was lost.',
    };
  }

  advance(seconds: number): void {
    const { session, parts } = this;
    if (this.advanceRewind(seconds)) return;
    if (this.screen === 'lost' && session.game.world.tick - (this.endedAt ?? 0) >= RUNS_ON) return;
    const speed = this.hasControls ? parts.gameSpeed() : 1;
    let retries = false as boolean;
    session.advance(seconds * speed, () => {
      if (speed < 1) session.recorder.spoil(SLOWED);
      const sampled = parts.sample();
      const intent = this.hasControls && sampled ? sampled : session.game.idle();
      retries = this.hasControls && (intent.held & RESTART) !== 0 && this.restartsAfresh;
      return retries ? undefined : intent;
    });
    // The new run waits at its first tick until the control is let go.
    if (retries && session.game.world.tick > 0) {
      parts.tips.restarted();
      parts.onRetry();
    }
  }

  rewindFromLoss(seconds = BEFORE_LOSS.pressed): void {
    if (!this.rewindsInMenu) return;
    this.rewind = new Rewind(this.session, seconds);
    this.parts.onRevive();
  }

  afterTick(session: Session): void {
    // Something else has moved the game on, such as Restart in the pause menu.
    this.rewind = undefined;
    this.noteEnd();
    this.parts.afterTick(session);
    this.parts.ghosts.tick(session);
    this.parts.tips.tick(session.game);
  }

  afterRewind(ticks: number): void {
    this.endedAt = undefined;
    this.noteEnd();
    this.parts.ghosts.rewind(ticks);
  }

  adjust(frame: Frame, dt: number): Frame {
    const { rewind, look } = this;
    const strength = moveToward(look?.strength ?? 0, rewind ? 1 : 0, dt / FADE);
    this.look = strength > 0 ? { strength, speed: rewind?.speed ?? 0, seconds: rewind?.seconds ?? 0 } : undefined;
    return { ...frame, ghost: this.parts.ghosts.view(this.session), rewind: this.look };
  }

  close(): void {
    this.parts.ghosts.dismissGuide();
  }

  describe(frame: Frame): Partial<UiState> {
    const { ghosts, tips } = this.parts;
    const { tick, flags } = this.session.game.world;
    return {
      ghost: ghosts.state(frame),
      rewind: this.rewind?.state ?? null,
      tip: tips.text,
      run: this.isTrial
        ? { seconds: Math.floor((this.endedAt ?? tick) / TICKS_PER_SECOND), hasExtra: flags.has(EXTRA_FLAG) }
        : null,
    };
  }

  /** Starts, continues or ends a rewind. True if that has taken the frame. */
  private advanceRewind(seconds: number): boolean {
    const { session, parts } = this;
    const isHeld = parts.holdsRewind();
    // An edit of the level brings another session.
    if (this.rewind?.session !== session) this.rewind = undefined;
    if (isHeld && this.rewindsInMenu) this.rewindFromLoss(BEFORE_LOSS.held);
    else if (isHeld && this.hasControls) this.rewind ??= new Rewind(session);
    const { rewind } = this;
    if (!rewind) return false;
    if (isHeld || rewind.isOwed) {
      // Whatever else is pressed meanwhile is dropped.
      parts.sample();
      parts.tips.rewound();
      rewind.advance(seconds * parts.gameSpeed(), parts.isGentle());
      return true;
    }
    if (!rewind.settle(seconds)) return true;
    this.rewind = undefined;
    rewind.end();
    parts.onRewound(session);
    return false;
  }

  private noteEnd(): void {
    const { outcome, tick } = this.session.game.world;
    this.endedAt = outcome === 'playing' ? undefined : (this.endedAt ?? tick);
  }
}
