import { defineComponent } from '../ecs/component';
import { number, serial, toggle, triple } from '../ecs/field';

/** An upright box that walks at `speed` m/s, takes steps of `stepHeight` and jumps `jumpHeight` metres. */
export const character = defineComponent({
  needs: ['player', 'footing', 'collider'],
  conflicts: ['body', 'swept'],
  traits: ['swept', 'stands', 'upright', 'steered', 'weighs'],
  fields: {
    speed: number(4.2, { min: 0, max: 10_000 }),
    stepHeight: number(0.4, { min: 0, max: 100 }),
    jumpHeight: number(1.2, { min: 0, max: 100 }),
    /** In kilograms. */
    mass: number(40, { min: 0.01 }),
  },
  /** `grace` and `buffered` are seconds left, `stride` is metres since the last footstep, and `moved` is the last tick's. */
  state: {
    ground: serial(),
    grace: number(0),
    buffered: number(0),
    stride: number(0),
    moved: triple(),
    settled: toggle(false),
    /** The speed at which it has just landed, which its ground has yet to feel. */
    landing: number(0),
    /** How much faster than its ground's last mean velocity the last step left its stand-in, which so keeps its momentum. */
    lead: triple(),
    /** Whether a heavier body may knock it aside in this tick. */
    exposed: toggle(false),
  },
});

/** Characters climb it at `speed` m/s from its +Z side, by walking into it. It is not solid. */
export const ladder = defineComponent({
  fields: { speed: number(2.4, { above: 0, max: 100 }) },
  /** `rider` is a serial number, or 0. It cannot be mounted for `rest` seconds after a jump off. */
  state: { rider: serial(), rest: number(0) },
});
