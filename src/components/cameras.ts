import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { number, toggle } from '../ecs/field';

/** A security camera. It looks along +Z, sweeps while it sees nobody, and follows a player it does see. */
export const watcher = defineComponent({
  needs: ['velocity'],
  conflicts: ['body'],
  fields: {
    /** The width of its cone, in degrees. */
    fov: number(42, { min: 5, max: 140 }),
    /** The length of its cone, in metres. */
    range: number(14, { above: 0, max: 1000 }),
    /** Degrees to each side of where it was placed, while it sees nobody. */
    sweep: number(0, { min: 0, max: 180 }),
    /** Seconds for the sweep there and back. */
    period: number(8, { above: 0 }),
    /** Degrees a second, at most. */
    turn: number(90, { min: 0 }),
    /** Turns after any player in range that nothing hides, even outside its cone. */
    nosy: toggle(false),
    /** Seconds in its cone that fill its alarm. 0 makes it harmless. */
    patience: number(1.1, { min: 0 }),
    /** The width of its picture in pixels. */
    feed: number(256, { min: 16, max: 2048, whole: true }),
    /** The share of its picture that is noise. */
    static: number(0.15, { min: 0, max: 1 }),
    when: condition(),
  },
  /** Angles are degrees away from how it was placed. `alarm` runs from 0 to 1. */
  state: { pan: number(0), tilt: number(0), time: number(0), sees: toggle(false), alarm: number(0) },
});
