import { defineComponent } from '../../ecs/component';
import { meaning, quaternion, serial, text, toggle, triple } from '../../ecs/field';

/** Moves with the entity whose serial number is `parent`, and is removed with it. */
export const attached = defineComponent({
  transient: true,
  state: {
    parent: serial(),
    offset: triple(),
    turn: quaternion(),
    /** The parent's rotation when it was fastened. */
    parentStart: quaternion(),
    /** Where its parent last put it, if `placed`. Any difference from that was written by another system. */
    placed: toggle(false),
    placedAt: triple(),
    placedFacing: quaternion(),
  },
});

/** Is attached to the earlier placement with this `name`. Its own spin and lift are then in that parent's axes. */
export const parent = defineComponent({
  needs: ['attached', 'velocity'],
  conflicts: ['body', 'swept', 'crowd'],
  fields: { name: meaning('placement', text()) },
});
