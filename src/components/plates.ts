import { defineComponent } from '../ecs/component';
import { number, text, toggle } from '../ecs/field';

/** Keeps the flag `sets` set for as long as `mass` kilograms are on it. What stands on those counts too. */
export const plate = defineComponent({
  traits: ['drivesFlag', 'zone'],
  fields: { sets: text(), mass: number(5, { above: 0 }) },
  /** `load` is the kilograms on it. */
  state: { on: toggle(false), load: number(0, { min: 0, max: Number.MAX_VALUE }) },
});
