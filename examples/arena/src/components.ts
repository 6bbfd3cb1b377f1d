import { defineComponent, field } from 'offcut';
import type { Vector } from 'offcut';

/** Its timers count down, in seconds. */
const hero = defineComponent({
  needs: ['character', 'animation'],
  state: {
    energy: field.number(1),
    reload: field.number(0),
    /** Until the next twirl is ready. */
    dizzy: field.number(0),
    /** Nothing can bump it meanwhile. */
    safe: field.number(0),
    /** It throws three snowballs at once meanwhile. */
    fed: field.number(0),
    bumps: field.number(0),
  },
});

const foe = defineComponent({
  needs: ['body', 'animation'],
  fields: {
    speed: field.number(3),
    /** The snowballs that it takes. */
    hits: field.number(2),
    /** It comes no nearer than this, in metres. */
    range: field.number(0),
    /** How many it blows at once, in a ring. */
    bubbles: field.number(0),
    /** The prefab that it leaves behind, if any. */
    drops: field.text(''),
  },
  state: { reload: field.number(2), stunned: field.number(0.6) },
});

/** A projectile. A `bubble` is the foes', and any other is the hero's. */
const bolt = defineComponent({ needs: ['velocity'] });
const bubble = defineComponent({ needs: ['velocity'] });

const treat = defineComponent({
  needs: ['volume'],
  fields: { energy: field.number(0), fed: field.number(0) },
});

/** The oldest wave sends one foe for each letter of `foes`, `period` seconds apart. */
const wave = defineComponent({
  fields: { title: field.text(''), foes: field.text(''), period: field.number(1) },
  state: { sent: field.number(0), wait: field.number(2.5) },
});

/** Where foes come in. */
const hatch = defineComponent({});

export const components = { hero, foe, bolt, bubble, treat, wave, hatch };
type Components = typeof components;

interface AtPoint {
  point: Vector;
}

declare module 'offcut' {
  interface OwnComponents extends Components {}
  interface OwnEvents {
    tossed: AtPoint;
    twirled: AtPoint;
    bumped: AtPoint;
    treated: AtPoint;
    hatched: AtPoint;
    blown: AtPoint;
    popped: AtPoint;
    splatted: AtPoint;
    snowedIn: AtPoint & { size: number };
    cleared: object;
  }
}
