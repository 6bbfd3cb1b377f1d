import type { StepKind } from '../../document/route';
import { getVector } from '../../ecs/field';
import { dot, normalize, subtract } from '../../math/vector';
import type { Havok } from '../../physics/havok';
import type { GameEvent } from '../../world/events';
import { Autopilot } from '../autopilot/autopilot';
import { Game, TICKS_PER_SECOND } from '../game';
import { LiveTrack } from './track';

/** It waits for this many ticks before it starts, and again before it repeats. */
const START_WAIT = 20;
const REPEAT_WAIT = 2 * TICKS_PER_SECOND;
/** Ticks simulated for each one played, so that its trail soon reaches a player who is further on. */
const TICKS_AHEAD = 5;

/** "Show me": the route from a game's checkpoint to the next, played over and over in a second game of its own. */
export class Guide {
  readonly track: LiveTrack | undefined;
  /** The ticks of the track: the first, the one being shown, and the last so far. */
  readonly first: number;
  now: number;
  last: number;
  /** All that has happened in its game, for views to mark. */
  readonly events: GameEvent[] = [];
  private game: Game | undefined;
  private readonly autopilot: Autopilot;
  private readonly doings: (StepKind | undefined)[] = [];
  /** Reaching any checkpoint after this one ends the guide. */
  private from: number;
  private pause = START_WAIT;

  constructor(havok: Havok, { level, geometries, rules, seed, world }: Game) {
    const game = new Game({ havok, level, rules, seed, geometries });
    if (world.progress.checkpoint >= 0) game.restartFrom(world.progress);
    // A level may carry the player to the checkpoint that its route starts from.
    const opening = level.route?.at(0)?.from;
    const names = game.starts.map(({ name }) => name);
    this.from = Math.max(world.progress.checkpoint, opening === undefined ? -1 : names.indexOf(opening));
    this.from += (game.machine?.guide?.checkpoints ?? 1) - 1;
    this.game = game;
    this.autopilot = new Autopilot(level.route ?? []);
    this.track = LiveTrack.of(game);
    this.first = this.now = this.last = game.world.tick;
  }

  /** Undefined while it stands at either end. */
  get doing(): StepKind | undefined {
    return this.pause > 0 ? undefined : this.doings.at(Math.max(0, this.now - this.first - 1));
  }

  /** Whether the player has got as far as it leads. */
  isOutgrown({ world }: Game): boolean {
    return world.outcome === 'won' || world.progress.checkpoint > this.from;
  }

  /** Call after every tick of the player's game, which it only reads. */
  follow(played: Game): void {
    for (let i = 0; i < TICKS_AHEAD; i++) this.simulate();
    const restarted = played.world.events.some(({ type }) => type === 'restart');
    const lead = played.machine?.guide?.lead;
    // Starting with a restart keeps it in step with the moving things that the player sees.
    if (restarted) [this.now, this.pause] = [this.first, 0];
    else if (lead !== undefined) this.lead(played, lead);
    else if (this.pause === 0) this.advance();
    else if (--this.pause === 0 && this.now > this.first) [this.now, this.pause] = [this.first, START_WAIT];
  }

  /** Goes back along its track with the player's game. */
  rewind(ticks: number): void {
    this.now = Math.max(this.first, this.now - ticks);
  }

  dispose(): void {
    this.game?.dispose();
    this.game = undefined;
  }

  /** Fast-forwards until it is this many metres ahead of the player. */
  private lead({ world, player }: Game, metres: number): void {
    const { track } = this;
    if (!track || player === undefined) return;
    this.pause = 0;
    while (this.now < this.last) {
      const before = track.at(this.now).position;
      const { position } = track.at(++this.now);
      const ahead = subtract(position, getVector(world.columns.position, player));
      if (dot(ahead, normalize(subtract(position, before))) > metres) return;
    }
  }

  private advance(): void {
    if (this.now < this.last) this.now++;
    else this.pause = REPEAT_WAIT;
  }

  private simulate(): void {
    const { game, autopilot } = this;
    const intent = game && autopilot.next(game);
    if (!intent) this.dispose();
    if (!game || !intent) return;
    const { world } = game;
    game.step(intent);
    this.track?.extend();
    this.doings.push(autopilot.doing);
    this.last = world.tick;
    this.events.push(...world.events);
    // The checkpoint that it starts in does not count as reached.
    if (this.last === this.first + 1) this.from = Math.max(this.from, world.progress.checkpoint);
    if (this.isOutgrown(game)) this.dispose();
  }
}
