import type { Session } from '../session/session';
import type { Mode } from './mode';

interface TitleParts {
  /** Under reduced motion the demo stands still. */
  isStill(): boolean;
  onDemoOver(): void;
}

/** The main menu, over the level's route as a demo. */
export class TitleMode implements Mode {
  readonly screen = 'title';
  readonly aim = 'demo';
  readonly audio = { silent: true, music: 'title' };

  constructor(
    public session: Session,
    private readonly parts: TitleParts,
  ) {}

  advance(seconds: number): void {
    if (this.parts.isStill()) return;
    const { game, autopilot } = this.session;
    this.session.advance(seconds, () => {
      const intent = game.level.route ? autopilot.next(game) : game.idle();
      if (!intent) this.parts.onDemoOver();
      return intent;
    });
  }
}
