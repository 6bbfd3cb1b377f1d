import { defineComponent } from '../../ecs/component';
import { choice, number, toggle, triple, unlistedAtDefault } from '../../ecs/field';
import { ACTION_BITS } from './actions';

export const MOST_ECHOES = 4;

/** Receives an intent. `held` and `pressed` have one bit for each action. */
export const player = defineComponent({
  needs: ['velocity'],
  fields: {
    /** What the `flashlight` action switches. */
    light: choice(['flashlight', 'night-vision'], 'flashlight'),
    /** It stands empty: it is solid, has weight, and takes no input. */
    parked: unlistedAtDefault(toggle(false)),
  },
  state: {
    right: number(0),
    forward: number(0),
    yaw: number(0),
    pitch: number(0),
    held: number(0, ACTION_BITS),
    pressed: number(0, ACTION_BITS),
    flashlight: toggle(false),
    /** The number of the echo that drives it, or 0. */
    echo: unlistedAtDefault(number(0, { min: 0, max: MOST_ECHOES, whole: true })),
  },
  report: ({ parked, echo }, id) => ({ ...(parked[id] && { parked: true }), ...(echo[id] && { echo: echo[id] }) }),
});

/** What a player is standing on and pushing, refreshed every tick. */
export const footing = defineComponent({
  state: {
    grounded: toggle(false),
    onMetal: toggle(false),
    normal: triple([0, 1, 0]),
    /** The velocity of the ground underfoot. */
    carry: triple(),
    /** The velocity that wind, a launcher or a blow has given it. It steers relative to this too. */
    drift: triple(),
    /** The level direction out of a face that it touches and that is too steep to stand on, or else zero. */
    steep: triple(),
    /** Kilograms of the heaviest body that the player is steering into, or 0. */
    load: number(0),
    /** Whether any of that load is over the player's head, as the upper crates of a stack are. */
    towering: toggle(false),
    /** Metres by which it was raised during the last step, to clear a seam. */
    raised: number(0),
  },
});

/** From a walking player's centre up to its eye: 0.7 m, or less in a box too short for that. */
export function eyeHeight(height: number): number {
  return Math.min(0.7, height * 0.4);
}
