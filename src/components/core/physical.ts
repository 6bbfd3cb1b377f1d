import { defineComponent } from '../../ecs/component';
import { choice, number, serial, toggle } from '../../ecs/field';

/** Havok's own limit, in m/s. */
export const MAX_SPEED = 200;

/** Makes an entity solid. A cylinder stands along its own Y and is as wide as `size` x; a pipe lies along its longest side; a sphere is as wide as its shortest. */
export const collider = defineComponent({
  fields: {
    shape: choice(['box', 'cylinder', 'pipe', 'sphere'], 'box'),
    /** The friction between two surfaces is the smaller of their frictions. */
    friction: number(0.6, { min: 0, max: 10 }),
    /** The share of its speed that a body keeps off a surface. Between two surfaces it is the larger. */
    bounce: number(0, { min: 0, max: 1 }),
    /** Like a railing: it stops players and crates, but not shots or a camera's sight. */
    grille: toggle(false),
    /** Stops a camera's sight although it is not drawn, as when it stands in for decor. */
    opaque: toggle(false),
  },
});

/** A rigid body that Havok moves. Mass is in kilograms. */
export const body = defineComponent({
  needs: ['collider', 'velocity', 'spin'],
  traits: ['weighs'],
  fields: { mass: number(10, { min: 0.01 }) },
  report: ({ mass }, id) => ({ mass: mass[id] }),
});

/** A body that is being carried `by` the entity with that serial number. It is not solid meanwhile. */
export const carried = defineComponent({ transient: true, state: { by: serial() } });
