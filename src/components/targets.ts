import { defineComponent } from '../ecs/component';
import { color, meaning, number, serial, text, toggle, triple } from '../ecs/field';
import { between } from '../math/quaternion';
import { fromTriple, length, normalize } from '../math/vector';
import { longestAxis } from './core/solid';

// What a shot does is up to the components of the thing it hits. A body is also pushed.

/** One shot breaks it, and takes its collider away. `struck` is where, in its own axes. */
export const breakable = defineComponent({
  /** Without a renderable it is drawn as glass of this `tint`. */
  fields: { sets: text(), tint: color('#8fd8f0') },
  state: { broken: toggle(false), struck: triple() },
  traits: ['fragile'],
  report: ({ broken }, id) => ({ broken: broken[id] === 1 }),
});

/** Full of steam, which jets from where it is shot. `axis`, in world axes, points its longest side that way. */
export const pipe = defineComponent({
  needs: ['collider'],
  fields: { axis: meaning('direction', triple()) },
  orient({ axis }, size) {
    const way = fromTriple(axis ?? [0, 0, 0]);
    return length(way) > 0 ? between(longestAxis(fromTriple(size)), normalize(way)) : undefined;
  },
});

/** A shot sets the flag `sets`: permanently, or for `seconds` if that is more than 0. It can be hit again. */
export const latch = defineComponent({
  needs: ['collider'],
  fields: { sets: text(), seconds: number(0, { min: 0 }) },
  state: { on: toggle(false), left: number(0) },
});

/** A cloud along the entity's +Y that cameras cannot see through. `opened` is the tick it was last started. */
export const jet = defineComponent({
  fields: { length: number(3.2, { above: 0 }), radius: number(0.95, { above: 0 }) },
  state: { opened: serial() },
});

/** The most steam jets that can be active at once, and the particles in each. */
export const steam = defineComponent({
  fields: {
    jets: number(4, { min: 0, max: 64, whole: true }),
    particles: number(48, { min: 0, max: 1000, whole: true }),
  },
});
