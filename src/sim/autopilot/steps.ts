import type { Action } from '../../components/core/actions';
import type { Condition } from '../../ecs/condition';
import { textSchema } from '../../ecs/field';
import { addScaled, fromTriple, UP, type Triple } from '../../math/vector';
import { HELD_ACTIONS, type StepDefinitions } from '../../rules/routes';
import { escort, isPushed, mount, push } from './crates';
import { restartBy } from './echoes';
import { look } from './gaze';
import { dash, go, hop, press, ram, wait } from './moves';
import { land, race } from './racing';
import { placeOfNamed } from './senses';
import { endsAtPoint, endsAtTarget, FIELDS } from './step-parts';

/** The steps that any machine can take. Points are where the player's centre should get to. */
export interface CoreSteps {
  /**
   * Goes there, round whatever is in the way. The height matters only to a flyer. It can `hold` actions meanwhile, and
   * keep `facing` a point. With a `speed` in m/s, any machine but the drone goes straight through the point without braking.
   */
  go: { to: Triple; within?: number; speed?: number; hold?: readonly Action[]; facing?: Triple };
  /** Presses `jump` toward a point until standing at its height. */
  hop: { to: Triple };
  /** Runs at the named thing and presses `jump` to hit it. */
  ram: { target: string };
  /** Pushes the most convenient crate of `lightest` to `heaviest` kg to a point, and remembers it for `mount`. */
  push: { to: Triple; lightest?: number; heaviest?: number; within?: number };
  /** Hops onto the crate that was pushed. */
  mount: object;
  /** Gets to `offset` from the named thing, and keeps there as that moves, until it is itself `within` metres of `to`. */
  escort: { target: string; offset: Triple; to: Triple; within?: number };
  /**
   * Stands still until a condition holds, the named thing is within `within` metres of `near` and not leaving, and
   * nothing that watches for the player would see a straight run to `clear`. It first lets `seconds` pass, and can `hold`
   * actions all the while.
   */
  wait: {
    until?: Condition;
    target?: string;
    near?: Triple;
    within?: number;
    clear?: Triple;
    seconds?: number;
    hold?: readonly Action[];
  };
  /**
   * Steers straight at a point as hard as it can, whatever is in the way, until it is within `within` metres of it, `until`
   * holds or `seconds` have passed. It can `hold` actions meanwhile.
   */
  dash: { to: Triple; within?: number; until?: Condition; seconds?: number; hold?: readonly Action[] };
  /**
   * Goes flat out through a point or the named thing, allowing for belts, wind and the thing's own motion, until it draws
   * level, `until` holds or `seconds` have passed. It can `hold` actions meanwhile, and keep the view on the thing named in
   * `watch`.
   */
  race: { to?: Triple; target?: string; watch?: string; until?: Condition; seconds?: number; hold?: readonly Action[] };
  /** Runs toward a point until it is in the air, and then steers so as to come down there. It can `hold` actions meanwhile. */
  land: { to: Triple; hold?: readonly Action[] };
  /** Turns to a point, and stays on it for `seconds`. */
  look: { at: Triple; seconds?: number };
  /** Presses an action once. */
  press: { action: Action };
  /** Ends the attempt, and goes on from the checkpoint beside an echo of it. */
  echo: object;
  /** Goes on from the checkpoint without the newest echo. */
  dismiss: object;
}

const hold = HELD_ACTIONS;
const { point, name, maybePoint, maybeName, maybePositive, maybeCondition } = FIELDS;

/** A level's schema holds the name in `press` to the game's actions. */
export const CORE_STEPS: StepDefinitions<keyof CoreSteps> = {
  go: {
    fields: { to: point, within: maybePositive, speed: maybePositive, hold, facing: maybePoint },
    run: go,
    end: endsAtPoint,
  },
  hop: { fields: { to: point }, hint: 'Jump up here', run: hop, end: endsAtPoint },
  ram: { fields: { target: name }, hint: 'Jump into it', run: ram, end: endsAtTarget },
  push: {
    fields: { to: point, lightest: maybePositive, heaviest: maybePositive, within: maybePositive },
    hint: 'Push a crate this way',
    run: push,
    end: endsAtPoint,
    isDone: isPushed,
  },
  mount: { fields: {}, hint: 'Get on the crate', run: mount, end: (_senses, _step, from) => addScaled(from, UP, 1) },
  escort: {
    fields: { target: name, offset: point, to: point, within: maybePositive },
    hint: 'Keep beside it',
    run: escort,
    end: endsAtPoint,
  },
  wait: {
    fields: {
      until: maybeCondition,
      target: maybeName,
      near: maybePoint,
      within: maybePositive,
      clear: maybePoint,
      seconds: maybePositive,
      hold,
    },
    hint: 'Wait for the right moment',
    run: wait,
  },
  dash: {
    fields: { to: point, within: maybePositive, until: maybeCondition, seconds: maybePositive, hold },
    run: dash,
    end: endsAtPoint,
  },
  race: {
    fields: {
      to: maybePoint,
      target: maybeName,
      watch: maybeName,
      until: maybeCondition,
      seconds: maybePositive,
      hold,
    },
    run: race,
    end: (senses, { to, target }) => placeOfNamed(senses, target) ?? (to && fromTriple(to)),
  },
  land: { fields: { to: point, hold }, hint: 'Come down here', run: land, end: endsAtPoint },
  look: { fields: { at: point, seconds: maybePositive }, hint: 'Look around', run: look },
  press: { fields: { action: textSchema }, run: press },
  echo: { fields: {}, hint: 'Leave an echo', restarts: true, run: (senses) => restartBy(senses, 'echo') },
  dismiss: { fields: {}, hint: 'Dismiss an echo', restarts: true, run: (senses) => restartBy(senses, 'dismiss') },
};
