import { defineComponent } from '../../ecs/component';
import {
  choice,
  list,
  number,
  numberSchema,
  text,
  toggle,
  triple,
  unlistedAtDefault,
  type Column,
} from '../../ecs/field';
import { ACTION_BITS } from './actions';

export const MOST_ECHOES = 4;

/** Who drives a machine, as reports and events say it. Empty for one that is being played now. */
export interface Driver {
  parked?: true;
  echo?: number;
}

export function driverOf({ parked, echo }: { parked: Column; echo: Column }, id: number): Driver {
  return { ...(parked[id] && { parked: true }), ...(echo[id] && { echo: echo[id] }) };
}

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
    /** The serial numbers of the machines that it started inside, and passes through until they have parted. */
    inside: unlistedAtDefault(list(numberSchema({ min: 0, whole: true }))),
    /** In a level with swapping: which of its machines this is, and whether a dock has changed it since. */
    origin: unlistedAtDefault(text()),
    docked: unlistedAtDefault(toggle(false)),
  },
  report: driverOf,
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
