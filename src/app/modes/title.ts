import { TICKS_PER_SECOND } from '../../sim/game';
import type { Session } from '../session/session';
import type { Mode } from './mode';

/** A demo that is over sooner waits out these ticks, so that it does not flicker. */
const SHORTEST_DEMO = 5 * TICKS_PER_SECOND;

interface TitleParts {
  /** Whether the demo stands still, as it does under reduced motion. */
  isStill(): boolean;
  onDemoOver(): void;
}

/** The main menu, over the level's route as a demo, or with none over the level as it starts. */
export class TitleMode implements Mode {
  readonly screen = 'title';
  readonly aim = 'demo';
  readonly audio = { silent: true, music: 'title' };
  private ticks = 0;

  constructor(
    public session: Session,
    private readonly parts: TitleParts,
  ) {}

  advance(seconds: number): void {
    if (this.parts.isStill()) return;
    const { game, autopilot } = this.session;
    this.session.advance(seconds, () => {
      const idle = game.world.outcome === 'playing' ? game.idle() : undefined;
      const intent = game.level.route?.length ? autopilot.next(game) : idle;
      if (++this.ticks < SHORTEST_DEMO) return intent ?? game.idle();
      if (!intent) this.parts.onDemoOver();
      return intent;
    });
  }
}
