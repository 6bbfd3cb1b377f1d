import { actionBit } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import type { Route } from '../../src/document/route';
import type { ComponentName } from '../../src/ecs/registry';
import type { Random } from '../../src/math/random';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { TICKS_PER_SECOND, type Game } from '../../src/sim/game';
import { LURES, Meddler } from '../support/meddler';

type Play = Generator<Intent, void, void>;

/** Another player is a parked machine or an echo. */
const ALL_LURES: readonly ComponentName[] = [...LURES, 'joint', 'plate', 'wind', 'launcher', 'extra', 'player'];
/** In ticks. */
const LONGEST_REWIND = 150;

interface Habits {
  /** The most seconds in one spell. */
  spell: number;
  /** Whether to meddle and restart at this checkpoint again, before going on. */
  lingers(): boolean;
}

/**
 * Gets through a level, and meddles all the way. From each checkpoint it follows the route for a while, meddles, tries
 * the route from wherever that has left it, meddles again and restarts. Then it follows the route to the next. It often
 * rewinds, and where a level allows echoes it leaves some to meddle beside it.
 */
export class RandomPlayer {
  /** Whether the intent that it last gave is a restart that ends a spell of meddling. */
  isGivingUp = false;
  private readonly play: Play;
  private readonly route: Route;

  constructor(
    private readonly game: Game,
    private readonly random: Random,
    private readonly habits: Habits,
  ) {
    const { route = [] } = game.level;
    // Errands that can be run in any order come first, shuffled, since each order has checkpoints of its own.
    const errands = route.filter(({ unless }) => unless !== undefined).map((leg) => ({ leg, turn: random.next() }));
    this.route = [...errands.sort((a, b) => a.turn - b.turn).map(({ leg }) => leg), ...route];
    this.play = this.rounds();
  }

  /** Undefined a little after the level is won. */
  next(): Intent | undefined {
    return this.play.next().value ?? undefined;
  }

  private *rounds(): Play {
    const { random } = this;
    while (!this.hasWon) {
      if (this.habits.lingers()) {
        yield* this.meddle(this.someTicks() / 2);
        yield* this.restart();
        continue;
      }
      yield* this.follow(this.someTicks());
      yield* this.meddle(this.someTicks());
      if (random.below(2) === 0) {
        yield* this.follow(this.someTicks() / 2);
        yield* this.meddle(this.someTicks() / 2);
      }
      if (this.game.world.echoes.most > 0) yield* this.meddleWithEchoes();
      if (this.hasWon) break;
      yield* this.restart();
      // Now and then twice, or it would never restart a world that has hardly begun.
      if (random.below(8) === 0) yield* this.restart();
      if (random.below(4) > 0) yield* this.follow(Infinity);
    }
    yield* this.meddle(this.someTicks() / 10);
  }

  /** It may leave one more than there is room for. Half the time it dismisses them all afterwards. */
  private *meddleWithEchoes(): Play {
    const { echoes } = this.game.world;
    for (let left = this.random.below(echoes.most + 2); left > 0 && !this.hasWon; left--) {
      yield* this.press('echo');
      yield* this.meddle(this.someTicks() / 2);
    }
    if (this.random.below(2) === 0) return;
    while (echoes.count > 0 && !this.hasWon) yield* this.press('dismiss');
  }

  private get hasWon(): boolean {
    return this.game.world.outcome === 'won';
  }

  private someTicks(): number {
    return this.random.between(0, this.habits.spell * TICKS_PER_SECOND);
  }

  /** It stops at a new checkpoint, so that none is passed without meddling. */
  private *follow(ticks: number): Play {
    const { game } = this;
    const [autopilot, from] = [new Autopilot(this.route), game.world.progress.checkpoint];
    for (let tick = 0, intent; tick < ticks && (intent = autopilot.next(game)); tick++) {
      yield intent;
      if (game.world.progress.checkpoint !== from) return;
    }
  }

  /** It carries on for a second after a loss. */
  private *meddle(ticks: number): Play {
    const meddler = new Meddler(this.random, ALL_LURES);
    for (let left = ticks; left > 0; left--) {
      if (this.game.world.outcome === 'lost') left = Math.min(left, TICKS_PER_SECOND);
      yield meddler.next(this.game);
    }
    if (this.random.below(2) === 0) yield* this.rewind(Math.min(ticks, LONGEST_REWIND));
  }

  private *rewind(most: number): Play {
    for (let left = this.random.between(0, most); left > 0; left--)
      yield { ...this.game.idle(), held: actionBit('rewind') };
  }

  private *press(action: 'echo' | 'dismiss'): Play {
    yield { ...this.game.idle(), held: actionBit(action) };
    yield this.game.idle();
  }

  private *restart(): Play {
    this.isGivingUp = true;
    yield { ...this.game.idle(), held: this.game.world.input.held | actionBit('restart') };
    this.isGivingUp = false;
    yield this.game.idle();
  }
}
