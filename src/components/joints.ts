import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { choice, meaning, number, optional, quaternion, serial, text, toggle, triple } from '../ecs/field';

export const JOINT_TYPES = ['hinge', 'slider', 'ball', 'rope', 'fixed'] as const;
export type JointType = (typeof JOINT_TYPES)[number];

/** Holds a body to the world, or to another placement. Its lengths are metres for a slider, and degrees otherwise. */
export const joint = defineComponent({
  needs: ['body'],
  traits: ['constrained'],
  fields: {
    /** A `hinge` turns about `axis`, a `slider` moves along it, a `ball` turns every way, and a `rope` only pulls. */
    type: choice(JOINT_TYPES, 'hinge'),
    /** The other placement's name. Left out, it is the world. */
    to: meaning('placement', text()),
    /** The pivot, in world coordinates as the level starts. Left out, it is the body's position. */
    at: meaning('point', optional(triple())),
    /** In world axes as the level starts. */
    axis: meaning('direction', triple([0, 1, 0])),
    /** A rope runs from `at` to the body's centre. Left out, it is as long as that distance. */
    length: optional(number(0, { min: 0, max: 10_000 })),
    /** The lower limit, from where it starts. */
    min: optional(number(0, { min: -10_000, max: 10_000 })),
    /** The upper limit. */
    max: optional(number(0, { min: -10_000, max: 10_000 })),
    /** A motor's speed, each second. With a `force`, a speed of 0 is a brake. */
    speed: number(0, { min: -5000, max: 5000 }),
    /** The most that the motor pushes, in newtons or newton metres. Left out, it lifts 20 times the body's weight. */
    force: optional(number(0, { min: 0 })),
    /** When the motor runs. Otherwise the joint is free. */
    when: condition(),
    /** A spring back to the start, in newtons a metre or newton metres a degree. It makes a rope elastic. */
    stiffness: number(0, { min: 0 }),
    /** How soon the spring settles: at 1 it just does not overshoot. */
    damping: number(0.1, { min: 0, max: 10 }),
    /** Resists any motion that the joint allows, in newtons or newton metres. */
    friction: number(0, { min: 0 }),
    /** The force in newtons at which it parts. */
    breaks: optional(number(0, { above: 0 })),
  },
  /**
   * `other` is a serial number, or 0 for the world. The joint's frame, whose X is the axis, is at `anchor` and
   * `anchorTurn` in the other's axes, and at `pivot` and `pivotTurn` in the body's.
   */
  state: {
    made: toggle(false),
    broken: toggle(false),
    running: toggle(false),
    collides: toggle(false),
    other: serial(),
    anchor: triple(),
    anchorTurn: quaternion(),
    pivot: triple(),
    pivotTurn: quaternion(),
  },
});
