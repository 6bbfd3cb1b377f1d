import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { meaning, toggle, triple } from '../ecs/field';

/** Pushes each body and machine that touches its box with `force` newtons while `when` holds. The force is in world axes, and turns as the entity does. */
export const wind = defineComponent({
  traits: ['zone'],
  fields: { force: meaning('direction', triple([0, 0, 100])), when: condition() },
  state: { running: toggle(false) },
});
