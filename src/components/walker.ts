import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { choice, data, list, number, serial, text, textSchema, toggle, tripleSchema } from '../ecs/field';
import * as v from 'valibot';
import type { Triple } from '../math/vector';

/** A character that is seen from outside. Its body turns to `facing`, in degrees, whichever way the view is. */
export const walker = defineComponent({
  needs: ['character'],
  state: { facing: number(0), faced: toggle(false) },
});

/** Picks up a body of at most `heaviest` kg and `largest` metres with `use`, and throws it at `speed` m/s with `fire`. */
export const hands = defineComponent({
  needs: ['walker'],
  fields: { heaviest: number(12, { min: 0 }), largest: number(1, { min: 0 }), speed: number(11, { min: 0, max: 100 }) },
  /** `holding` is a serial number, or 0. */
  state: { holding: serial() },
});

/** A body in someone's hands. It is not solid there. */
export const carried = defineComponent({});

/** A body in flight from someone's hands. The first thing it meets is hit, as by a shot. */
export const thrown = defineComponent({});

/** Kicks with `fire` while its hands are empty. What is within `reach` metres takes `impulse` N·s. */
export const kick = defineComponent({
  needs: ['walker'],
  fields: { reach: number(1, { above: 0, max: 100 }), impulse: number(45, { min: 0 }) },
  /** Seconds left of the kick under way. */
  state: { left: number(0) },
});

/** Characters climb it at `speed` m/s from its +Z side, by walking into it. It is not solid. */
export const ladder = defineComponent({
  fields: { speed: number(2.4, { above: 0, max: 100 }) },
  /** `rider` is a serial number, or 0. For `rest` seconds after a jump off, it takes nobody. */
  state: { rider: serial(), rest: number(0) },
});

/**
 * A body that cannot be lost. While `when` holds, if it is left away from `home` for `patience` seconds it goes back
 * there. Home starts as its own position, and then is the last firm, dry ground that it was carried over. From under
 * water it goes back within a second. A socket that takes it sets `sets`.
 */
export const keepsake = defineComponent({
  needs: ['body'],
  fields: {
    sets: text(),
    when: condition(),
    home: data<Triple | null>(null, v.nullable(tripleSchema() as v.GenericSchema<Triple>)),
    patience: number(8, { above: 0 }),
    /** Whether a socket takes it. */
    fits: toggle(true),
  },
  state: { away: number(0) },
});

/** Takes each keepsake that comes inside it, and counts them by setting the next flag of `counts`. */
export const socket = defineComponent({ fields: { counts: list(textSchema) } });

export const STANCES = ['guard', 'wind-up', 'punch', 'open', 'reel', 'down'] as const;
export type Stance = (typeof STANCES)[number];

/**
 * Turns to a player within `range` metres, winds up for `windUp` seconds and punches `reach` metres. A miss leaves it
 * open for `opening` seconds, unless it was kicked at as it wound up, and only then does a kick count. After `kicks` of
 * those it falls, sets `sets` and is no longer solid.
 */
export const sparring = defineComponent({
  needs: ['velocity'],
  conflicts: ['body', 'parent'],
  fields: {
    range: number(4.5, { above: 0 }),
    reach: number(2.6, { above: 0 }),
    windUp: number(1.1, { above: 0 }),
    opening: number(1.9, { above: 0 }),
    /** The speed that a punch gives, in m/s. */
    shove: number(6.5, { min: 0, max: 100 }),
    kicks: number(3, { min: 1, whole: true }),
    sets: text(),
    when: condition(),
  },
  /** `time` is the seconds spent in this stance. */
  state: {
    stance: choice(STANCES, 'guard'),
    time: number(0),
    landed: toggle(false),
    wary: toggle(false),
    taken: number(0),
  },
});
