import { defineComponent } from '../ecs/component';
import { number } from '../ecs/field';
import type { ActionDeclaration } from './core/actions';

/** The shares of full speed that the `faster` and `slower` actions step through. */
export const GEARS = [0.5, 1, 1.6, 2.5] as const;

/** Makes a character fly where it looks rather than walk. */
export const flight = defineComponent({
  needs: ['character'],
  traits: ['flies'],
  state: { gear: number(1, { min: 0, max: GEARS.length - 1, whole: true }) },
});

export const DRONE_ACTIONS = {
  faster: { bit: 9, label: 'Faster', keys: ['KeyX'], pad: ['PadRB'] },
  slower: { bit: 10, label: 'Slower', keys: ['KeyZ'], pad: ['PadLB'] },
} satisfies Record<string, ActionDeclaration>;
