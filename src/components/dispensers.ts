import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { list, meaning, number, numberSchema, serial, text } from '../ecs/field';
import { MAX_SPEED } from './core/physical';

/** Drops one missing `prefab` each `period` seconds, the first after one period, until `count` of its own exist. */
export const dispenser = defineComponent({
  fields: {
    period: number(3, { above: 0 }),
    count: number(4, { min: 0, whole: true }),
    prefab: meaning('prefab', text('crate')),
    /** Kilograms, taken in turn. Empty leaves the prefab's own mass. */
    masses: list(numberSchema({ min: 0.01 })),
    /** The sideways speed of a drop in m/s, which keeps them from piling up. */
    scatter: number(0, { min: 0, max: MAX_SPEED }),
    when: condition(),
  },
  state: { waited: number(0), dropped: serial() },
  spawns: ({ masses, scatter }) => ({ ...(masses?.length && { body: {} }), ...(scatter && { velocity: [0, 0, 0] }) }),
  spawnCount: ({ count }) => count,
});

/** Marks what a dispenser dropped, by the dispenser's serial number. */
export const dispensed = defineComponent({ transient: true, state: { source: serial() } });
