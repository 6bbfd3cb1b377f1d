import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { meaning, number, toggle, triple } from '../ecs/field';
import { MAX_SPEED } from './core/physical';

/** The surface moves at `velocity`, in world axes as the level starts, while the box stays put. */
export const conveyor = defineComponent({
  needs: ['collider'],
  conflicts: ['body'],
  traits: ['sliding'],
  fields: { velocity: meaning('direction', triple([0, 0, 2], { min: -MAX_SPEED, max: MAX_SPEED })), when: condition() },
  state: { running: toggle(false) },
});

/** Eases away by `travel` and back, once every `period` seconds. */
export const lift = defineComponent({
  needs: ['velocity'],
  conflicts: ['door', 'velocity', 'body', 'swept', 'crowd'],
  fields: { travel: meaning('travel', triple([0, 3, 0])), period: number(8, { above: 0 }), when: condition() },
  /** `before` is what `time` was a tick ago. */
  state: { time: number(0), before: number(0) },
});

/** Slides by `travel` over `duration` seconds while `when` holds, and back when it does not. */
export const door = defineComponent({
  needs: ['velocity'],
  conflicts: ['velocity', 'body', 'swept', 'crowd'],
  fields: { travel: meaning('travel', triple([0, 3, 0])), duration: number(1, { above: 0 }), when: condition() },
  /** `progress` runs from 0 to 1; `heading` is -1, 0 or 1; `before` is the progress a tick ago. */
  state: { progress: number(0), heading: number(0), before: number(0) },
});
