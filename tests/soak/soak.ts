import { actionBit } from '../../src/components/core/actions';
import type { Level } from '../../src/document/level';
import type { Save } from '../../src/formats/save';
import { Random } from '../../src/math/random';
import type { Havok } from '../../src/physics/havok';
import type { Rules } from '../../src/rules/mechanic';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { TICKS_PER_SECOND, type Game } from '../../src/sim/game';
import type { Geometries } from '../../src/sim/geometries';
import { playUntilOver } from '../../src/sim/pilot';
import { newGame } from '../support/stock';
import { RandomPlayer } from './random-player';
import { growthBetween, usageOf, type Usage } from './usage';
import { Watchman, type FaultKind } from './watchman';

export interface SoakOptions {
  seed: number;
  seconds: number;
  /** The most seconds in one spell of the player's. */
  spell?: number;
  /** The index of a checkpoint to begin at. */
  from?: number;
  /** How many of the restarts at each checkpoint are tried by the route. So are as many more that bring back new flags. */
  trials?: number;
  /** Whether to measure memory, which is slow. */
  measures?: boolean;
  rules?: Rules;
  /** A level with models needs them. */
  geometries?: Geometries;
}

export interface Fault {
  kind: FaultKind;
  /** Counted from the start of the soak. */
  tick: number;
  text: string;
}

/** Entities that play may add: holes, jets, strays and what dispensers drop. */
const MOST_ADDED = 500;

/** A random player's time in one level. One game serves for all of it, so that whatever it leaks adds up. */
export class Soak {
  readonly faults: Fault[] = [];
  /** For each checkpoint reached, the flags of each restart there that the route has tried. */
  readonly reached = new Map<string, string[]>();
  readonly counts = { wins: 0, losses: 0, restarts: 0, swaps: 0, echoes: 0, rewound: 0, mostEntities: 0 };
  /** In the level as it opens: once the first quarter has warmed everything up, and at the end. */
  readonly usage: Usage[] = [];
  readonly game: Game;
  ticks = 0;
  private readonly random: Random;
  private readonly opening: Save;
  private readonly watchman: Watchman;

  constructor(
    private readonly havok: Havok,
    level: Level,
    private readonly options: SoakOptions,
  ) {
    this.random = new Random(options.seed);
    this.game = newGame(havok, level, options.seed, options.geometries, options.rules);
    this.watchman = new Watchman(this.game.world, (kind, text) => this.complain(kind, text));
    if (options.from !== undefined) {
      this.game.chooseCheckpoint(options.from);
      press(this.game, 'restart');
    }
    this.opening = this.game.save();
  }

  /** Plays to the end, or to the first exception, and frees the game. */
  run(): this {
    const end = this.options.seconds * TICKS_PER_SECOND;
    try {
      if (this.options.measures) this.playMeasured(end);
      else this.playTo(end);
    } catch (error) {
      this.complain('exception', (error as Error).stack ?? String(error));
    }
    this.game.dispose();
    return this;
  }

  private playMeasured(end: number): void {
    for (const stop of [end / 4, end]) {
      this.playTo(stop);
      // Like is measured against like, and then play goes on where it was.
      const save = this.game.save();
      // Havok keeps the shapes of its last two worlds, so both are made the same.
      for (let left = 2; left > 0; left--) {
        this.load(this.opening);
        this.game.step(this.game.idle());
      }
      this.usage.push(usageOf(this.havok, this.game.world));
      this.load(save);
    }
    for (const text of growthBetween(this.usage[0], this.usage[1])) this.complain('growth', text);
  }

  private playTo(stop: number): void {
    const { game, counts } = this;
    const { world } = game;
    const { spell = 30 } = this.options;
    const habits = { spell, lingers: (): boolean => this.tried.length < this.trials };
    let player = new RandomPlayer(game, this.random, habits);
    while (this.ticks < stop) {
      const intent = player.next();
      if (!intent) {
        // Another go, with other strays and other scatter.
        this.load({ ...this.opening, random: world.random.state });
        player = new RandomPlayer(game, this.random, habits);
        continue;
      }
      if (player.isGivingUp) this.tryRestart();
      game.step(intent);
      this.ticks++;
      if (intent.held & actionBit('rewind')) {
        counts.rewound++;
        this.watchman.checkRewound();
        continue;
      }
      this.watchman.check();
      if (intent.held & actionBit('echo')) counts.echoes++;
      this.reached.set(this.checkpoint, this.tried);
      for (const { type } of world.events) {
        if (type === 'won') counts.wins++;
        if (type === 'lost') counts.losses++;
        if (type === 'restart') counts.restarts++;
        if (type === 'swapped') counts.swaps++;
      }
      const [{ count }, most] = [world.entities, this.opening.entities.length + MOST_ADDED];
      if (count > most && counts.mostEntities <= most) this.complain('growth', `there are ${count} entities`);
      counts.mostEntities = Math.max(counts.mostEntities, count);
    }
  }

  private get checkpoint(): string {
    const { checkpoint, world } = this.game;
    return checkpoint === undefined ? 'the start' : world.targetOf(checkpoint);
  }

  private get tried(): string[] {
    return this.reached.get(this.checkpoint) ?? [];
  }

  private get trials(): number {
    return this.game.level.route ? (this.options.trials ?? 2) : 0;
  }

  /** Restarts a copy of the game as it stands, and has the route win that. */
  private tryRestart(): void {
    const { game, checkpoint, tried, trials } = this;
    const flags = game.world.progress.flags.join(', ');
    if (tried.length >= (tried.includes(flags) ? trials : 2 * trials)) return;
    this.reached.set(checkpoint, [...tried, flags]);
    const copy = newGame(this.havok, game.level, this.options.seed, game.geometries, game.rules);
    const autopilot = new Autopilot(game.level.route ?? []);
    copy.load(game.save());
    while (copy.world.echoes.count > 0) {
      copy.step(copy.idle());
      press(copy, 'dismiss');
    }
    press(copy, 'restart');
    playUntilOver(copy, autopilot, undefined, (intent) => copy.step(intent));
    const why = autopilot.failure ?? `it was ${copy.world.outcome}`;
    if (copy.world.outcome !== 'won')
      this.complain('unwinnable', `from ${checkpoint}, with the flags [${flags}], ${why}`);
    copy.dispose();
  }

  private load(save: Save): void {
    this.game.load(save);
    this.watchman.forget();
  }

  private complain(kind: FaultKind, text: string): void {
    this.faults.push({ kind, tick: this.ticks, text });
  }
}

function press(game: Game, action: 'restart' | 'dismiss'): void {
  game.step({ ...game.idle(), held: actionBit(action) });
}
