import { defineComponent } from './component';
import { choice, number } from './field';

/** Makes an entity solid. A cylinder stands along its own Y and is as wide as `size` x. */
export const collider = defineComponent({
  fields: {
    shape: choice(['box', 'cylinder'], 'box'),
    /** Two surfaces rub with the smaller of their frictions. */
    friction: number(0.6, { min: 0, max: 10 }),
  },
});

/** A rigid body that Havok moves. Mass is in kilograms. */
export const body = defineComponent({
  needs: ['collider', 'velocity', 'spin'],
  fields: { mass: number(10, { min: 0.01 }) },
});

/** A magnet holds on to this. */
export const magnetic = defineComponent({ needs: ['collider'] });
