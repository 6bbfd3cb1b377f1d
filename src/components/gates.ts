import { defineComponent } from '../ecs/component';

/** A checkpoint that is drawn as a ring facing +Z, and is pointed out while it is the next. */
export const gate = defineComponent({ needs: ['checkpoint'], traits: ['visible'] });
