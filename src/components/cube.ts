import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { number, quaternion, serial, toggle, triple } from '../ecs/field';
import type { ActionDeclaration } from './core/actions';

/** Slides where the player steers, at up to `speed` m/s. */
export const drive = defineComponent({
  needs: ['player', 'footing', 'body'],
  traits: ['steered'],
  fields: { speed: number(4, { min: 0, max: 100 }) },
  /** Serial numbers: what it stands on or clings to, and what it did a tick ago. It is `resting` while idle on a jointed body. */
  state: { support: serial(), lastSupport: serial(), resting: toggle(false) },
});

/** Rises at `speed` m/s for `duration` seconds, then rests for `cooldown` seconds. */
export const boost = defineComponent({
  needs: ['drive'],
  fields: {
    speed: number(3.6, { min: 0, max: 100 }),
    duration: number(0.25, { above: 0 }),
    cooldown: number(0.75, { min: 0 }),
  },
  /** All are seconds left, except `rise`, which is the upward speed being held. */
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
    /** Rotates horizontal steering onto the surface. */
    frame: quaternion(),
    lastYaw: number(0),
  },
});

export const CUBE_ACTIONS = {
  // E is there because Windows offers Sticky Keys to anyone who presses Shift five times running. On a gamepad it is
  // on the triggers, which leaves both thumbs free.
  magnet: {
    bit: 1,
    label: 'Magnet',
    keys: ['ShiftLeft', 'ShiftRight', 'KeyE'],
    pad: ['PadRT', 'PadLT'],
    sustained: true,
  },
} satisfies Record<string, ActionDeclaration>;
