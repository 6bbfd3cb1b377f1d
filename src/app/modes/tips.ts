import { actionBit } from '../../components/core/actions';
import { TICKS_PER_SECOND, type Game } from '../../sim/game';
import { hintsOf } from '../hud/hints';

const SHOWN = 6 * TICKS_PER_SECOND;
/** After this many ticks with no new checkpoint, the player may be stuck. */
const STUCK = 75 * TICKS_PER_SECOND;

const REWIND = 'Next time, hold {rewind} to wind back a mistake';
const HINTS = 'Stuck? There are hints under {pause}';

/** Names a way of getting help when it is first likely to be wanted, once in a visit. */
export class Tips {
  private readonly given = new Set<string>();
  private shown = '';
  private ticksLeft = 0;
  private place: { level?: Game['level']; checkpoint?: number; ticks: number } = { ticks: 0 };

  constructor(private readonly canRewind: () => boolean) {}

  get text(): string {
    return this.ticksLeft > 0 ? this.shown : '';
  }

  tick(game: Pick<Game, 'level' | 'world'>): void {
    const { level, world } = game;
    const { checkpoint } = world.progress;
    if (level !== this.place.level || checkpoint !== this.place.checkpoint)
      this.place = { level, checkpoint, ticks: 0 };
    if (this.ticksLeft > 0) this.ticksLeft--;
    if (world.outcome === 'playing' && ++this.place.ticks === STUCK && hintsOf(game).length > 0) this.give(HINTS);
    // Leaving an echo restarts too, and is no mistake.
    if (world.input.held & actionBit('restart') && world.events.some(({ type }) => type === 'restart'))
      this.restarted();
  }

  restarted(): void {
    if (this.canRewind()) this.give(REWIND);
  }

  /** The player has found that control already. */
  rewound(): void {
    this.given.add(REWIND);
    if (this.shown === REWIND) this.ticksLeft = 0;
  }

  private give(tip: string): void {
    if (this.given.has(tip)) return;
    this.given.add(tip);
    [this.shown, this.ticksLeft] = [tip, SHOWN];
  }
}
