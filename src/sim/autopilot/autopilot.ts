import { actionBits, type Intent } from '../../components/intent';
import type { Route, Step, StepKind, StepKinds } from '../../levels/route';
import { worldToView, yawOf } from '../../math/heading';
import { clamp, wrapDegrees } from '../../math/scalar';
import { length, ZERO } from '../../math/vector';
import { TICKS_PER_SECOND, type Game } from '../game';
import type { Pilot } from '../pilot';
import { mount, push } from './crates';
import { climb, go, hop, leap, ram, wait } from './moves';
import { isClinging, type Behaviour, type Senses, type Wish } from './senses';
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
};

/** A step that takes longer than this has failed. */
const STEP_SECONDS = 90;
/** So has a leg with this many falls. */
const MOST_MISSES = 8;
/** The view swings after the steering by this share of the difference each tick, and at most this many degrees. */
const VIEW_FOLLOW = 0.04;
const VIEW_SWING = 2;

function begin<Kind extends StepKind>(senses: Senses, kind: Kind, step: StepKinds[Kind]): Behaviour {
  return BEHAVIOURS[kind](senses, step);
}

/** Follows a level's route from the current checkpoint, by producing the intents that a player would. */
export class Autopilot implements Pilot {
  /** Why it stopped short, if it did. */
  failure: string | undefined;
  private readonly sloppiness: Sloppiness | undefined;
  private run: { wishes: Behaviour; senses: Senses; restarts: number; yaw: number } | undefined;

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
      this.run = { wishes: this.follow(game, senses), senses, restarts: game.restarts, yaw: game.view.yaw };
    }
    const { done, value } = this.run.wishes.next();
    if (done) return undefined;

    const { steer = ZERO, hold = [] }: Wish = value;
    if (length(steer) > 0.6 && (!isClinging(this.run.senses) || world.columns.magnet.normal.y[player] > 0.9)) {
      this.run.yaw += clamp(wrapDegrees(yawOf(steer) - this.run.yaw) * VIEW_FOLLOW, -VIEW_SWING, VIEW_SWING);
    }
    const { yaw } = this.run;
    const intent: Intent = { ...worldToView(yaw, steer), yaw, pitch: game.view.pitch, held: actionBits(hold) };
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
    for (const [leg, { steps }] of [...this.route.entries()].slice(first)) {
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
    for (const wish of begin(senses, step.do, step)) {
      if (++ticks > STEP_SECONDS * TICKS_PER_SECOND) return 'late';
      if (wish.missed) return 'missed';
      yield wish;
    }
    return 'done';
  }
}
