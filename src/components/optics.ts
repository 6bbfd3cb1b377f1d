import { defineComponent } from '../ecs/component';
import { color, number } from '../ecs/field';

/** Is drawn as a sheet of coloured glass across its thinnest side. */
export const pane = defineComponent({
  traits: ['visible', 'neverFades', 'transparent'],
  fields: { tint: color('#8fd8f0'), opacity: number(0.4, { min: 0, max: 1 }) },
});

/**
 * Reflects in the face on the positive end of its thinnest side. `weight` is the share of the picture that is
 * reflection, and the rest is its own surface. `ripple` runs from 0, still, to 1.
 */
export const mirror = defineComponent({
  traits: ['neverFades'],
  needs: ['renderable'],
  fields: { weight: number(0.85, { min: 0, max: 1 }), ripple: number(0, { min: 0, max: 1 }) },
});
