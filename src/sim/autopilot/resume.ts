import type { Step } from '../../document/route';
import { clamp } from '../../math/scalar';
import { addScaled, distance, dot, length, subtract, type Vector } from '../../math/vector';
import type { Rules } from '../../rules/mechanic';
import type { Senses, StepDefinition } from '../../rules/routes';
import { here, isGrounded, levelOffset, undersideHeight } from './senses';

/** Metres added to a step's distance for each piece of world state that disagrees with it. */
const MISMATCH_COST = 100;
/** A later step has to be this many metres nearer than an earlier one, since repeating is safer than skipping. */
const MARGIN = 0.05;
/** Within this many metres of where a step such as `wait` is taken, the player has not yet left it. */
const STAY_RADIUS = 1.2;

export function definitionOf({ steps }: Rules, step: Step): StepDefinition<Step> {
  return steps[step.do] as StepDefinition<Step>;
}

function distanceToSegment(point: Vector, from: Vector, to: Vector): number {
  const way = subtract(to, from);
  const share = clamp(dot(subtract(point, from), way) / (dot(way, way) || 1), 0, 1);
  return distance(point, addScaled(from, way, share));
}

/**
 * The index of the step that a game in progress is on, in a leg that begins at `start`. It is the one whose path is
 * nearest to the player, among those that best agree with what has been done and with each mechanic's tracked state.
 */
export function findStep(senses: Senses, rules: Rules, steps: readonly Step[], start: Vector): number {
  const tracked = rules.mechanics.flatMap(({ route }) => route?.tracked ?? []);
  const actual = tracked.map((state) => state.now(senses));
  const ends: (Vector | undefined)[] = [];
  let [best, least, bestFrom] = [0, Infinity, start];
  let [from, undone] = [start, 0];
  let expected: (string | undefined)[] = [];
  for (const [index, step] of steps.entries()) {
    const definition = definitionOf(rules, step);
    const end = definition.end?.(senses, step, from);
    ends.push(definition.restarts ? start : end);
    const mismatches = undone + actual.filter((state, i) => state !== expected[i]).length;
    const cost = distanceToSegment(here(senses), from, end ?? from) + mismatches * MISMATCH_COST;
    if (cost < least - MARGIN) [best, least, bestFrom] = [index, cost, from];

    if (definition.isDone?.(senses, step) === false) undone++;
    expected = tracked.map((state, i) => state.after(senses, step, end, expected[i]));
    from = definition.restarts ? start : (end ?? from);
  }

  if (steps.at(best)?.do === 'mount') {
    const isOnTop = isGrounded(senses) && undersideHeight(senses) > bestFrom.y;
    const push = steps.slice(0, best).findLastIndex((step) => step.do === 'push');
    return isOnTop ? best + 1 : Math.max(0, push);
  }
  if (length(levelOffset(here(senses), bestFrom)) < STAY_RADIUS) while (best > 0 && !ends[best - 1]) best--;
  return best;
}
