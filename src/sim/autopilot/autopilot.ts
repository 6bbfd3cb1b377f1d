import { holds } from '../../ecs/condition';
import { actionBit, actionBits, type Intent } from '../../components/core/intent';
import type { Route, Step, StepKind, StepKinds } from '../../document/route';
import { worldToView } from '../../math/heading';
import { distance, fromTriple, length, ZERO, type Vector } from '../../math/vector';
import { TICKS_PER_SECOND, type Game, type Start } from '../game';
import type { Pilot } from '../pilot';
import { chase } from '../../routes/strays';
import { fly } from '../../routes/ship';
import { mount, push } from './crates';
import { listen, scaleLadder, spar, take, talk, toss } from '../../routes/walker';
import { flightControls } from './flight';
import { Gaze, look } from './gaze';
import { climb, go, hop, leap, press, ram, wait } from './moves';
import { findStep, isDone } from './resume';
import { here, isFlyer, type Behaviour, type Senses, type Wish } from './senses';
import { shoot, volley } from '../../routes/gunner';
import { Sloppiness } from './sloppiness';

const BEHAVIOURS: { [Kind in StepKind]: (senses: Senses, step: StepKinds[Kind]) => Behaviour } = {
  go,
  hop,
  ram,
  push,
  mount,
  wait,
  leap,
  climb,
  shoot,
  volley,
  chase,
  fly,
  look,
  press,
  talk,
  take,
  throw: toss,
  spar,
  ladder: scaleLadder,
};

/** A step that takes longer than this has failed. */
const STEP_SECONDS = 90;
/** So has a leg with this many falls. */
const MOST_MISSES = 8;
/** A resumed leg is stuck after this many seconds of steering that stay within this many metres. */
const STUCK_SECONDS = 6;
const STUCK_RADIUS = 1.5;

const RESTART = actionBit('restart');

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

function begin<Kind extends StepKind>(senses: Senses, kind: Kind, step: StepKinds[Kind]): Behaviour {
  return BEHAVIOURS[kind](senses, step);
}

/**
 * Follows a level's route, by producing the intents that a player would. It resumes a game in progress at the step that
 * the world suggests. Play may have left no way on from there, so if that fails it restarts from the checkpoint, once.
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

  /** With a `sloppySeed`, it aims a little off and reacts up to 150 ms late. */
  constructor(
    private readonly route: Route,
    sloppySeed?: number,
  ) {
    this.sloppiness = sloppySeed === undefined ? undefined : new Sloppiness(sloppySeed);
  }

  next(game: Game): Intent | undefined {
    const { player, world } = game;
    if (world.outcome === 'lost') return this.restart(game);
    if (player === undefined || world.outcome === 'won') return undefined;
    if (this.run?.restarts !== game.restarts) {
      this.mayRestart &&= isMidLeg(game);
      const senses: Senses = { world, player, memory: {} };
      this.run = { senses, wishes: this.follow(game, senses), gaze: new Gaze(senses), restarts: game.restarts };
    }
    this.run.senses.player = player;
    const { done, value } = this.run.wishes.next();
    if (done) return this.finished && world.having('goal').length === 0 ? undefined : this.restart(game);

    const { steer = ZERO, hold = [] }: Wish = value;
    const { yaw, pitch } = this.run.gaze.turn(value);
    const { keys, ...stick } = isFlyer(this.run.senses)
      ? flightControls(yaw, pitch, steer)
      : { ...worldToView(yaw, steer), keys: [] };
    const intent: Intent = { ...stick, yaw, pitch, held: actionBits([...hold, ...keys]) };
    return this.sloppiness?.spoil(intent) ?? intent;
  }

  willRestart(): boolean {
    return this.mayRestart;
  }

  private restart(game: Game): Intent | undefined {
    if (!this.mayRestart) return undefined;
    [this.failure, this.finished] = [undefined, false];
    // Only a new press counts.
    return { ...game.idle(), held: RESTART & ~game.world.intent.held };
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
      let index = resumes ? findStep(senses, game.level, steps, startOf(game, senses)) : 0;
      for (let misses = 0; index < steps.length;) {
        const isSkipped = resumes && isDone(senses, game.level, steps[index]);
        const result = isSkipped ? 'done' : yield* this.attempt(senses, steps[index], resumes);
        if (result === 'done') {
          index++;
        } else if (result === 'missed' && ++misses < MOST_MISSES) {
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

  private *attempt(senses: Senses, step: Step, resumes: boolean): Generator<Wish, 'done' | 'missed' | 'late', void> {
    let ticks = 0;
    let [spot, stuck] = [here(senses), 0];
    this.doing = step.do;
    const heard = new Set<number | undefined>();
    const { player } = senses;
    for (const wish of begin(senses, step.do, step)) {
      if (++ticks > STEP_SECONDS * TICKS_PER_SECOND) return 'late';
      if (resumes && length(wish.steer ?? ZERO) > 0) {
        if (distance(spot, here(senses)) > STUCK_RADIUS) [spot, stuck] = [here(senses), 0];
        if (++stuck > STUCK_SECONDS * TICKS_PER_SECOND) return 'late';
      }
      if (wish.missed) return 'missed';
      yield wish;
      // A dock ends the step that led to it, which was meant for the old machine.
      if (senses.player !== player) break;
      let listened = 0;
      for (const attention of listen(senses)) {
        listened++;
        yield attention;
      }
      // A talk may be of any length, but a step that keeps starting it again must still run out of time.
      if (heard.has(senses.memory.heard)) ticks += listened;
      else if (listened > 0) heard.add(senses.memory.heard);
    }
    return 'done';
  }
}
