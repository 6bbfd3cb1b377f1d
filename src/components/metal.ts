import { defineComponent } from '../ecs/component';

/** A magnet holds on to this. */
export const magnetic = defineComponent({ needs: ['collider'] });
