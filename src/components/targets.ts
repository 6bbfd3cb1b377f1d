import { defineComponent } from '../ecs/component';
import { color, number, quaternion, serial, text, toggle, triple } from '../ecs/field';

// What a shot does is up to the components of the thing it hits. A body is also pushed.

/** One shot breaks it, and takes its collider away. `struck` is where, in its own axes. */
export const breakable = defineComponent({
  /** Without a renderable it is drawn as glass of this `tint`. */
  fields: { sets: text(), tint: color('#8fd8f0') },
  state: { broken: toggle(false), struck: triple() },
});

/** Full of steam, which jets from where it is shot. `axis`, in world axes, points its longest side that way. */
export const pipe = defineComponent({ needs: ['collider'], fields: { axis: triple() } });

/** A shot sets the flag `sets`: for good, or for `seconds` if that is more than 0. It can be hit again. */
export const latch = defineComponent({
  needs: ['collider'],
  fields: { sets: text(), seconds: number(0, { min: 0 }) },
  state: { on: toggle(false), left: number(0) },
});

/** Tops a player's gun up to `ammo`, as often as it is touched. */
export const refill = defineComponent({ needs: ['volume'], fields: { ammo: number(12, { min: 1, whole: true }) } });

/** A cloud along the entity's +Y that cameras cannot see through. `opened` is the tick it was last started. */
export const jet = defineComponent({
  fields: { length: number(3.2, { above: 0 }), radius: number(0.95, { above: 0 }) },
  state: { opened: serial() },
});

/** Moves with the entity whose serial number is `parent`, and goes when it goes. */
export const attached = defineComponent({ state: { parent: serial(), offset: triple(), turn: quaternion() } });

/** Rides on the earlier placement with this `name`. Its own spin and lift are then in that parent's axes. */
export const parent = defineComponent({
  needs: ['attached', 'velocity'],
  conflicts: ['body', 'character', 'ship', 'stray'],
  fields: { name: text() },
});

/** A bullet hole, facing +Z. */
export const decal = defineComponent({ needs: ['fade'] });

/** A shot's path, along +Z for its `size`. */
export const streak = defineComponent({ needs: ['fade'] });
