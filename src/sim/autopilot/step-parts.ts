// The fields and endings that many kinds of step share.
import * as v from 'valibot';
import type { Action } from '../../components/core/actions';
import { conditionSchema, holds, type Condition } from '../../ecs/condition';
import { numberSchema, textSchema, tripleSchema } from '../../ecs/field';
import { fromTriple, type Triple, type Vector } from '../../math/vector';
import type { Behaviour, Senses, Wish } from '../../rules/routes';
import { placeOfNamed } from './senses';

export const FIELDS = {
  point: tripleSchema(),
  name: textSchema,
  maybePoint: v.optional(tripleSchema()),
  maybeName: v.optional(textSchema),
  maybePositive: v.optional(numberSchema({ above: 0 })),
  maybeCondition: v.optional(conditionSchema),
  maybeToggle: v.optional(v.boolean('must be true or false')),
};

/** Ticks for which a key is down, and then up. The second is long enough to see the effect even with delayed input. */
export const PRESS = 5;
export const PAUSE = 14;

export function* tap(action: Action, wish: Wish = {}): Behaviour {
  for (let tick = 0; tick < PRESS + PAUSE; tick++) yield { ...wish, hold: tick < PRESS ? [action] : [] };
}

export function endsAtPoint(_senses: Senses, { to }: { to: Triple }): Vector {
  return fromTriple(to);
}

export function endsAtTarget(senses: Senses, { target }: { target: string }): Vector | undefined {
  return placeOfNamed(senses, target);
}

export function isDoneOnceUntil({ world }: Senses, { until }: { until?: Condition }): boolean | undefined {
  return until === undefined ? undefined : holds(until, world.flags);
}
