import { defineComponent } from '../ecs/component';
import { number, serial, toggle } from '../ecs/field';

/** A character that is seen from outside. Its body turns to `facing`, in degrees, whichever way the view is. */
export const walker = defineComponent({
  needs: ['character'],
  traits: ['turnsBody'],
  state: { facing: number(0), faced: toggle(false) },
});

/** Picks up a body of at most `heaviest` kg and `largest` metres with `use`, and throws it at `speed` m/s with `fire`. */
export const hands = defineComponent({
  needs: ['walker'],
  fields: { heaviest: number(12, { min: 0 }), largest: number(1, { min: 0 }), speed: number(11, { min: 0, max: 100 }) },
  /** `holding` is a serial number, or 0. */
  state: { holding: serial() },
});

/** A body in flight after a throw. The first thing it meets is hit, as by a shot. */
export const thrown = defineComponent({ transient: true });

/** Kicks with `fire` while its hands are empty. What is within `reach` metres takes `impulse` N·s. */
export const kick = defineComponent({
  needs: ['walker'],
  fields: { reach: number(1, { above: 0, max: 100 }), impulse: number(45, { min: 0 }) },
  /** Seconds left of the kick under way. */
  state: { left: number(0) },
});
