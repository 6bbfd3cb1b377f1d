import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { list, number, numberSchema, serial, text, toggle, triple } from '../ecs/field';

/** Havok's own limit, in m/s. */
const FASTEST = 200;

/** The surface moves at `velocity`, in world axes, while the box stays put. */
export const conveyor = defineComponent({
  needs: ['collider'],
  conflicts: ['body'],
  fields: { velocity: triple([0, 0, 2], { min: -FASTEST, max: FASTEST }), when: condition() },
  state: { running: toggle(false) },
});

/** Eases away by `travel` and back, once every `period` seconds. */
export const lift = defineComponent({
  needs: ['velocity'],
  conflicts: ['door', 'velocity', 'body', 'character', 'ship', 'stray'],
  fields: { travel: triple([0, 3, 0]), period: number(8, { above: 0 }), when: condition() },
  /** `before` is what `time` was a tick ago. */
  state: { time: number(0), before: number(0) },
});

/** Slides by `travel` over `duration` seconds while `when` holds, and back when it does not. */
export const door = defineComponent({
  needs: ['velocity'],
  conflicts: ['velocity', 'body', 'character', 'ship', 'stray'],
  fields: { travel: triple([0, 3, 0]), duration: number(1, { above: 0 }), when: condition() },
  /** `progress` runs from 0 to 1; `heading` is -1, 0 or 1; `before` is the progress a tick ago. */
  state: { progress: number(0), heading: number(0), before: number(0) },
});

/** Drops one missing `prefab` each `period` seconds, the first after one period, until `count` of its own exist. */
export const dispenser = defineComponent({
  fields: {
    period: number(3, { above: 0 }),
    count: number(4, { min: 0, whole: true }),
    prefab: text('crate'),
    /** Kilograms, taken in turn. Empty leaves the prefab's own mass. */
    masses: list(numberSchema({ min: 0.01 })),
    /** The sideways speed of a drop in m/s, which keeps them from piling up. */
    scatter: number(0, { min: 0, max: FASTEST }),
    when: condition(),
  },
  state: { waited: number(0), dropped: serial() },
});

/** Marks what a dispenser dropped, by the dispenser's serial number. */
export const dispensed = defineComponent({ state: { source: serial() } });

/** `opacity` falls from 1 to 0 over `duration` seconds, and then the entity is removed. */
export const fade = defineComponent({
  fields: { duration: number(1, { above: 0 }) },
  state: { opacity: number(1) },
});
