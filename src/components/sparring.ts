import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { choice, number, text, toggle } from '../ecs/field';

const STANCES = ['guard', 'wind-up', 'punch', 'open', 'reel', 'down'] as const;

export type SparringStance = (typeof STANCES)[number];

/**
 * Turns to a player within `range` metres, winds up for `windUp` seconds and punches `reach` metres. A miss leaves it
 * open for `opening` seconds, unless it was kicked at as it wound up, and only then does a kick count. After `kicks` of
 * those it falls, sets `sets` and is no longer solid.
 */
export const sparring = defineComponent({
  traits: ['fades'],
  needs: ['velocity'],
  conflicts: ['body'],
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
