import { defineComponent } from '../ecs/component';
import { number, toggle } from '../ecs/field';

/** Fires one of its `ammo` rivets for each press, up to `range` metres. A body that is hit takes `impulse` N·s. */
export const gun = defineComponent({
  needs: ['player'],
  fields: {
    ammo: number(24, { min: 0, whole: true }),
    range: number(60, { above: 0 }),
    impulse: number(24, { min: 0 }),
  },
  report: ({ ammo }, id) => ({ ammo: ammo[id] }),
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

/** Tops a player's gun up to `ammo`, as often as it is touched. */
export const refill = defineComponent({ needs: ['volume'], fields: { ammo: number(12, { min: 1, whole: true }) } });

/** A bullet hole, facing +Z. */
export const decal = defineComponent({ needs: ['fade'] });

/** A shot's path, along +Z for its `size`. */
export const streak = defineComponent({ needs: ['fade'] });
