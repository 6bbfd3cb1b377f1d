import { defineComponent } from './component';
import { condition } from './condition';
import { number, toggle } from './field';

/** A security camera. It looks along +Z, sweeps while it sees nobody, and follows a player it does see. */
export const watcher = defineComponent({
  needs: ['velocity'],
  fields: {
    /** The width of its cone in degrees, and its length in metres. */
    fov: number(42, { min: 5, max: 140 }),
    range: number(14, { above: 0, max: 1000 }),
    /** Degrees to each side of where it was placed, and seconds for the sweep there and back. */
    sweep: number(0, { min: 0, max: 180 }),
    period: number(8, { above: 0 }),
    /** Degrees a second. */
    turn: number(90, { min: 0 }),
    /** Turns after any player in range that nothing hides, even outside its cone. */
    nosy: toggle(false),
    /** Seconds in its cone that fill its alarm. 0 makes it harmless. */
    patience: number(1.1, { min: 0 }),
    /** The width of its picture in pixels, and how much of that is noise. */
    feed: number(256, { min: 16, max: 2048, whole: true }),
    static: number(0.15, { min: 0, max: 1 }),
    when: condition(),
  },
  /** Angles are degrees away from how it was placed. `alarm` runs from 0 to 1. */
  state: { pan: number(0), tilt: number(0), time: number(0), sees: toggle(false), alarm: number(0) },
});
