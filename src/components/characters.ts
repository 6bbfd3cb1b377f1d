import { defineComponent } from '../ecs/component';
import { number, serial, toggle, triple } from '../ecs/field';

/** From a character's centre up to its eye: 0.7 m, or less in a box too short for that. */
export function eyeHeight(height: number): number {
  return Math.min(0.7, height * 0.4);
}

/** An upright box that walks at `speed` m/s, takes steps of `stepHeight` and jumps `jumpHeight` metres. */
export const character = defineComponent({
  needs: ['player', 'footing', 'collider'],
  conflicts: ['body', 'ship'],
  fields: {
    speed: number(4.2, { min: 0, max: 10_000 }),
    stepHeight: number(0.4, { min: 0, max: 100 }),
    jumpHeight: number(1.2, { min: 0, max: 100 }),
  },
  /** `grace` and `buffered` are seconds left, `stride` is metres since the last footstep, and `moved` is the last tick's. */
  state: {
    ground: serial(),
    grace: number(0),
    buffered: number(0),
    stride: number(0),
    moved: triple(),
    settled: toggle(false),
  },
});

/** Fires one of its `ammo` rivets for each press, up to `range` metres. A body that is hit takes `impulse` N·s. */
export const gun = defineComponent({
  needs: ['player'],
  fields: {
    ammo: number(24, { min: 0, whole: true }),
    range: number(60, { above: 0 }),
    impulse: number(24, { min: 0 }),
  },
});

/** While `slow` is held, runs the world at `pace` for up to `duration` real seconds. It refills in `recharge`. */
export const focus = defineComponent({
  needs: ['player'],
  fields: {
    pace: number(0.2, { min: 0.01, max: 1 }),
    duration: number(6, { above: 0 }),
    recharge: number(5, { above: 0 }),
  },
  /** `spent` is set from when the meter empties until the action is let go. */
  state: { meter: number(1), active: toggle(false), spent: toggle(false) },
});

/** Shares of its speed that a flyer's `faster` and `slower` actions step through. */
export const GEARS = [0.5, 1, 1.6, 2.5] as const;

/** Has a character fly where it looks rather than walk. */
export const flight = defineComponent({
  needs: ['character'],
  state: { gear: number(1, { min: 0, max: GEARS.length - 1, whole: true }) },
});
