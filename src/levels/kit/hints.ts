import type { Hint } from '../../document/level';
import type { Condition } from '../../ecs/condition';

/** The hints for one part of a level, in the order in which they are given. */
export function during(when: Condition, ...texts: string[]): Hint[] {
  return texts.map((text) => ({ text, when }));
}
