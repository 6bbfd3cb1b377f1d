import { defineComponent } from '../ecs/component';

/** Draws a cable to each visible thing that waits on a flag that this entity sets. It also lets an invisible thing receive one. */
export const cable = defineComponent({});
