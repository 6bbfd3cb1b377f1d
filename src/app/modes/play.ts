import type { AudioState } from '../../audio/game-audio';
import type { Intent } from '../../components/core/intent';
import type { Frame } from '../../render/frame';
import { TICK_SECONDS } from '../../sim/game';
import type { UiState } from '../../ui/state';
import type { Outcome } from '../../world/world';
import { SLOWED } from '../display/comfort';
import type { CameraAim } from '../display/framing';
import type { Ghosts } from '../replays/ghosts';
import type { Session } from '../session/session';
import type { Mode } from './mode';

export interface PlayParts {
  ghosts: Ghosts;
  /** What the player asks of the coming tick. Undefined while something else has the controls. */
  sample(): Intent | undefined;
  gameSpeed(): number;
  endsStory(session: Session): boolean;
  afterTick(session: Session): void;
}

/** The player's own game. It runs on behind the won and lost screens. */
export class PlayMode implements Mode {
  constructor(
    public session: Session,
    private readonly parts: PlayParts,
  ) {
    parts.ghosts.meet(session);
  }

  get screen(): Outcome {
    return this.session.game.world.outcome;
  }

  get aim(): CameraAim {
    return ({ playing: 'player', won: 'celebration', lost: 'held' } as const)[this.screen];
  }

  get audio(): AudioState {
    const isEnding = this.screen === 'won' && this.parts.endsStory(this.session);
    return isEnding ? { silent: false, music: 'ending' } : { silent: false, ducked: !this.hasControls };
  }

  get hasControls(): boolean {
    return this.screen === 'playing';
  }

  /** What the won and lost screens say. */
  get result(): Pick<UiState, 'result' | 'cause'> {
    const { world, restarts } = this.session.game;
    const seconds = world.tick * TICK_SECONDS;
    return { result: { seconds, restarts }, cause: world.cause ?? 'This game was saved after it was lost.' };
  }

  advance(seconds: number): void {
    const { session, parts } = this;
    const speed = this.hasControls ? parts.gameSpeed() : 1;
    session.advance(seconds * speed, () => {
      if (speed < 1) session.recorder.spoil(SLOWED);
      const intent = parts.sample();
      return this.hasControls && intent ? intent : session.game.idle();
    });
  }

  afterTick(session: Session): void {
    this.parts.afterTick(session);
    this.parts.ghosts.tick(session);
  }

  adjust(frame: Frame): Frame {
    return { ...frame, ghost: this.parts.ghosts.view(this.session) };
  }

  close(): void {
    this.parts.ghosts.dismissGuide();
  }

  describe(frame: Frame): Partial<UiState> {
    return { ghost: this.parts.ghosts.state(frame) };
  }
}
