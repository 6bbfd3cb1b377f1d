import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { meaning, toggle, triple } from '../ecs/field';
import { MAX_SPEED } from './core/physical';

/** Gives each body and machine that lands on it this `velocity` while `when` holds. It is in world axes, and turns as the entity does. */
export const launcher = defineComponent({
  traits: ['zone'],
  fields: {
    velocity: meaning('direction', triple([0, 10, 0], { min: -MAX_SPEED, max: MAX_SPEED })),
    when: condition(),
  },
  state: { running: toggle(false) },
});
