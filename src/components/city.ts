import { defineComponent } from '../ecs/component';
import { number } from '../ecs/field';

/** A town, `size` wide and deep, that is built from a seed when the level loads. Its streets are level with its position. */
export const city = defineComponent({
  needs: ['collider'],
  traits: ['visible'],
  fields: { seed: number(1, { min: 0, max: 0xffffffff, whole: true }) },
});
