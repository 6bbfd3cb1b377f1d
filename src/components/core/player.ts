import { defineComponent } from '../../ecs/component';
import { condition } from '../../ecs/condition';
import { choice, number, quaternion, toggle, triple } from '../../ecs/field';

/** Receives the intent. `held` and `pressed` have one bit for each action. */
export const player = defineComponent({
  needs: ['velocity'],
  /** What the `flashlight` action switches. */
  fields: { light: choice(['flashlight', 'night-vision'], 'flashlight') },
  state: {
    right: number(0),
    forward: number(0),
    yaw: number(0),
    pitch: number(0),
    held: number(0),
    pressed: number(0),
    flashlight: toggle(false),
  },
});

/** What a player is standing on and pushing, refreshed every tick. */
export const footing = defineComponent({
  state: {
    grounded: toggle(false),
    onMetal: toggle(false),
    normal: triple([0, 1, 0]),
    /** The velocity of the ground underfoot. */
    carry: triple(),
    /** Kilograms of the heaviest body that the player is steering into, or 0. */
    load: number(0),
    /** Whether any of that load is over the player's head, as the upper crates of a stack are. */
    towering: toggle(false),
    /** Metres by which it floated through the last step, to clear a seam. */
    raised: number(0),
  },
});

/** Slides where the player steers, at up to `speed` m/s. */
export const drive = defineComponent({
  needs: ['player', 'footing', 'body'],
  fields: { speed: number(4, { min: 0, max: 100 }) },
});

/** Rises at `speed` m/s for `duration` seconds, then rests for `cooldown` seconds. */
export const boost = defineComponent({
  needs: ['drive'],
  fields: {
    speed: number(3.6, { min: 0, max: 100 }),
    duration: number(0.25, { above: 0 }),
    cooldown: number(0.75, { min: 0 }),
  },
  /** All in seconds left, but `rise`, which is the upward speed being held. */
  state: { thrust: number(0), rest: number(0), grace: number(0), buffered: number(0), rise: number(0) },
});

/** Clings to magnetic things while the action is held, once `when` holds. Climbs at `speed` m/s. */
export const magnet = defineComponent({
  needs: ['boost'],
  fields: { speed: number(2.5, { min: 0, max: 100 }), when: condition() },
  state: {
    /** Set while `when` does not hold. */
    missing: toggle(false),
    holding: toggle(false),
    normal: triple([0, 1, 0]),
    /** Turns level steering onto the surface. */
    frame: quaternion(),
    lastYaw: number(0),
  },
});
