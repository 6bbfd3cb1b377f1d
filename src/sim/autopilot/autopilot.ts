import { holds } from '../../components/condition';
import { actionBits, type Intent } from '../../components/intent';
import type { Route, Step, StepKind, StepKinds } from '../../levels/route';
import { worldToView } from '../../math/heading';
import { ZERO } from '../../math/vector';
import { TICKS_PER_SECOND, type Game } from '../game';
import type { Pilot } from '../pilot';
import { chase } from './chase';
import { fly } from './course';
import { mount, push } from './crates';
import { listen, scaleLadder, spar, take, talk, toss } from './errands';
import { flightControls } from './flight';
import { Gaze, look } from './gaze';
import { climb, go, hop, leap, press, ram, wait } from './moves';
import { isFlyer, type Behaviour, type Senses, type Wish } from './senses';
import { shoot, volley } from './shots';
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

function begin<Kind extends StepKind>(senses: Senses, kind: Kind, step: StepKinds[Kind]): Behaviour {
  return BEHAVIOURS[kind](senses, step);
}

/** Follows a level's route from the current checkpoint, by producing the intents that a player would. */
export class Autopilot implements Pilot {
  /** Why it stopped short, if it did. */
  failure: string | undefined;
  /** The kind of step that it is on. */
  doing: StepKind | undefined;
  private readonly sloppiness: Sloppiness | undefined;
  private run: { senses: Senses; wishes: Behaviour; gaze: Gaze; restarts: number } | undefined;

  /** With a `sloppySeed`, it aims a little off and reacts up to 150 ms late. */
  constructor(
    private readonly route: Route,
    sloppySeed?: number,
  ) {
    this.sloppiness = sloppySeed === undefined ? undefined : new Sloppiness(sloppySeed);
  }

  next(game: Game): Intent | undefined {
    const { player, world } = game;
    if (player === undefined || world.outcome !== 'playing') return undefined;
    if (this.run?.restarts !== game.restarts) {
      const senses: Senses = { world, player, memory: {} };
      this.run = { senses, wishes: this.follow(game, senses), gaze: new Gaze(senses), restarts: game.restarts };
    }
    this.run.senses.player = player;
    const { done, value } = this.run.wishes.next();
    if (done) return undefined;

    const { steer = ZERO, hold = [] }: Wish = value;
    const { yaw, pitch } = this.run.gaze.turn(value);
    const { keys, ...stick } = isFlyer(this.run.senses)
      ? flightControls(yaw, pitch, steer)
      : { ...worldToView(yaw, steer), keys: [] };
    const intent: Intent = { ...stick, yaw, pitch, held: actionBits([...hold, ...keys]) };
    return this.sloppiness?.spoil(intent) ?? intent;
  }

  willRestart(): boolean {
    return false;
  }

  private *follow(game: Game, senses: Senses): Behaviour {
    this.failure = undefined;
    const reached = game.checkpoint === undefined ? undefined : game.world.labelOf(game.checkpoint).name;
    const first = Math.max(
      0,
      this.route.findIndex(({ from }) => from === reached),
    );
    for (const [leg, { steps, unless }] of [...this.route.entries()].slice(first)) {
      if (unless !== undefined && holds(unless, game.world.flags)) continue;
      for (let index = 0, misses = 0; index < steps.length;) {
        const result = yield* this.attempt(senses, steps[index]);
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
    }
    this.failure = 'the route ended before the level was won';
  }

  private *attempt(senses: Senses, step: Step): Generator<Wish, 'done' | 'missed' | 'late', void> {
    let ticks = 0;
    this.doing = step.do;
    const heard = new Set<number | undefined>();
    const { player } = senses;
    for (const wish of begin(senses, step.do, step)) {
      if (++ticks > STEP_SECONDS * TICKS_PER_SECOND) return 'late';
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
