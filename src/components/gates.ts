import { defineComponent } from '../ecs/component';

/**
 * A checkpoint that is drawn as a ring, `size` wide and high, and is pointed out while it is the next. It counts when a
 * player's centre passes through the ring along its +Z.
 */
export const gate = defineComponent({ needs: ['checkpoint'], traits: ['visible'] });
