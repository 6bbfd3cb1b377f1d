import { actionBit } from '../../components/core/actions';
import type { Intent } from '../../components/core/intent';
import type { Route, Step, StepKind } from '../../document/route';
import { holds } from '../../ecs/condition';
import { worldToView } from '../../math/heading';
import { distance, fromTriple, length, ZERO, type Vector } from '../../math/vector';
import type { Rules } from '../../rules/mechanic';
import type { Behaviour, Locomotion, Senses, StepFields, Wish } from '../../rules/routes';
import { TICKS_PER_SECOND, type Game, type Start } from '../game';
import type { Pilot } from '../pilot';
import { flightControls } from './flight';
import { Gaze } from './gaze';
import { definitionOf, findStep } from './resume';
import { here } from './senses';
import { Sloppiness } from './sloppiness';

/** A step that takes longer than this has failed. */
const STEP_SECONDS = 90;
/** A leg with this many falls has failed. */
const MAX_FALLS = 8;
/** A resumed leg is stuck after this many seconds of steering that stay within this many metres. */
const STUCK_SECONDS = 6;
const STUCK_RADIUS = 1.5;

const RESTART = actionBit('restart');
const ECHO_BITS = actionBit('echo') | actionBit('dismiss');

function isMidLeg({ world }: Game): boolean {
  return world.tick > 0 && !world.events.some(({ type }) => type === 'restart');
}

function lastStart({ starts, world }: Game): Start | undefined {
  return starts[world.progress.checkpoint];
}

/** Where a restart would put the player. */
function startOf(game: Game, senses: Senses): Vector {
  const position = lastStart(game)?.position ?? game.placementOf(senses.player)?.position;
  return position ? fromTriple(position) : here(senses);
}

function locomotionOf({ rules, world }: Game, player: number): Locomotion {
  const own = rules.mechanics
    .flatMap(({ route }) => route?.locomotion ?? [])
    .filter((each) => world.has(player, each.with));
  return Object.assign({}, ...own) as Locomotion;
}

function defaultsOf(fields: StepFields): object {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, each]) => ('initial' in each ? [[name, each.initial]] : [])),
  );
}

function* interruptions({ mechanics }: Rules, senses: Senses): Behaviour {
  for (const { route } of mechanics) if (route?.interrupt) yield* route.interrupt(senses);
}

/**
 * Follows a level's route, by producing the intents that a player would. It resumes a game in progress at the step that
 * best matches the world. If that fails, it restarts from the checkpoint, once.
 */
export class Autopilot implements Pilot {
  /** Why it stopped short, if it did. */
  failure: string | undefined;
  /** Whether it took every step of the route. */
  finished = false;
  /** The kind of step that it is on. */
  doing: StepKind | undefined;
  private readonly sloppiness: Sloppiness | undefined;
  private run: { senses: Senses; wishes: Behaviour; gaze: Gaze; restarts: number } | undefined;
  /** True until it has followed the route from the start of a leg. */
  private mayRestart = true;
  /** True during an `echo` step and the step before it, when a loss is part of the route. */
  private mayLose = false;
  /** That of its last call. An earlier one means that the game has been rewound. */
  private tick = 0;

  /** With a `sloppySeed`, it aims a little off and reacts up to 150 ms late. */
  constructor(
    private readonly route: Route,
    sloppySeed?: number,
  ) {
    this.sloppiness = sloppySeed === undefined ? undefined : new Sloppiness(sloppySeed);
  }

  next(game: Game, player = game.player): Intent | undefined {
    const { world, level } = game;
    if (world.outcome === 'lost' && !this.mayLose) return this.restart(game);
    if (player === undefined || world.outcome === 'won') return undefined;
    const { run } = this;
    // A step that leaves or dismisses an echo restarts the level, and the route goes on.
    if (run?.restarts === game.restarts - 1 && world.input.held & ECHO_BITS) {
      const senses = Object.assign(run.senses, { player, locomotion: locomotionOf(game, player) });
      Object.assign(run, { restarts: game.restarts, gaze: new Gaze(senses) });
    }
    if (this.run?.restarts !== game.restarts || world.tick < this.tick) {
      this.mayRestart = (this.mayRestart || world.tick < this.tick) && isMidLeg(game);
      const senses: Senses = { world, level, player, locomotion: locomotionOf(game, player), memory: {} };
      this.run = { senses, wishes: this.follow(game, senses), gaze: new Gaze(senses), restarts: game.restarts };
    }
    this.tick = world.tick;
    if (this.run.senses.player !== player)
      Object.assign(this.run.senses, { player, locomotion: locomotionOf(game, player) });
    const { done, value } = this.run.wishes.next();
    if (done) return this.finished && world.having('goal').length === 0 ? undefined : this.restart(game);

    const { steer = ZERO, hold = [] }: Wish = value;
    const { yaw, pitch } = this.run.gaze.turn(value);
    const { keys, ...stick } = world.has(player, 'flies')
      ? flightControls(yaw, pitch, steer)
      : { ...worldToView(yaw, steer), keys: [] };
    const intent: Intent = { ...stick, yaw, pitch, held: game.rules.actions.masks([...hold, ...keys]) };
    return this.sloppiness?.perturb(intent) ?? intent;
  }

  willGoOn(): boolean {
    return this.mayRestart || this.mayLose;
  }

  private restart(game: Game): Intent | undefined {
    if (!this.mayRestart) return undefined;
    [this.failure, this.finished] = [undefined, false];
    // Only a new press counts.
    return { ...game.idle(), held: RESTART & ~game.world.input.held };
  }

  private *follow(game: Game, senses: Senses): Behaviour {
    [this.failure, this.finished] = [undefined, false];
    let resumes = this.mayRestart;
    const reached = game.checkpoint === undefined ? lastStart(game)?.name : game.world.labelOf(game.checkpoint).name;
    const first = Math.max(
      0,
      this.route.findIndex(({ from }) => from === reached),
    );
    for (const [leg, { steps, unless }] of [...this.route.entries()].slice(first)) {
      if (unless !== undefined && holds(unless, game.world.flags)) continue;
      let index = resumes ? findStep(senses, game.rules, steps, startOf(game, senses)) : 0;
      for (let misses = 0; index < steps.length;) {
        this.mayLose = steps.slice(index, index + 2).some((step) => step.do === 'echo');
        const isSkipped = resumes && definitionOf(game.rules, steps[index]).isDone?.(senses, steps[index]);
        const result = isSkipped ? 'done' : yield* this.attempt(game.rules, senses, steps[index], resumes);
        this.mayLose = false;
        if (result === 'done') {
          index++;
        } else if (result === 'missed' && ++misses < MAX_FALLS) {
          // As a player would: fetch a crate again, or else start the leg over.
          index = Math.max(
            0,
            steps.slice(0, index).findLastIndex((step) => step.do === 'push'),
          );
        } else {
          const fault = result === 'missed' ? 'is out of reach' : `did not finish in ${STEP_SECONDS} s`;
          this.failure = `route[${leg}].steps[${index}] (${steps[index].do}) ${fault}`;
          return;
        }
      }
      resumes = false;
    }
    this.finished = true;
    this.failure = 'the route ended before the level was won';
  }

  private *attempt(
    rules: Rules,
    senses: Senses,
    step: Step,
    resumes: boolean,
  ): Generator<Wish, 'done' | 'missed' | 'late', void> {
    let ticks = 0;
    let [spot, stuck] = [here(senses), 0];
    this.doing = step.do;
    const interrupters = new Set<number | undefined>();
    const { player } = senses;
    const definition = definitionOf(rules, step);
    for (const wish of definition.run(senses, { ...defaultsOf(definition.fields), ...step })) {
      if (++ticks > STEP_SECONDS * TICKS_PER_SECOND) return 'late';
      if (resumes && length(wish.steer ?? ZERO) > 0) {
        if (distance(spot, here(senses)) > STUCK_RADIUS) [spot, stuck] = [here(senses), 0];
        if (++stuck > STUCK_SECONDS * TICKS_PER_SECOND) return 'late';
      }
      if (wish.missed) return 'missed';
      yield wish;
      // A change of machine ends the step, which was meant for the old one.
      if (senses.player !== player) break;
      if (senses.world.outcome === 'lost' && step.do !== 'echo') break;
      let interrupted = 0;
      for (const reaction of interruptions(rules, senses)) {
        interrupted++;
        yield reaction;
      }
      // An interruption may be of any length, but a step that keeps starting it again must still run out of time.
      if (interrupters.has(senses.memory.interrupter)) ticks += interrupted;
      else if (interrupted > 0) interrupters.add(senses.memory.interrupter);
    }
    return 'done';
  }
}
