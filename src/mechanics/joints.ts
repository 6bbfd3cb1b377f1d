import { joint } from '../components/joints';
import { defineMechanic } from '../rules/mechanic';
import { breakingJoints, holdingJoints } from '../systems/joints/holding';
import { makeJoints } from '../systems/joints/making';
import type { Located } from '../world/events';

const COMPONENTS = { joint };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface Events {
    /** A joint broke. */
    snapped: Located;
  }
}

/** Hinges, sliders, ball joints, ropes and welds between bodies. */
export const joints = defineMechanic({
  components: COMPONENTS,
  systems: [
    {
      name: 'making joints',
      with: ['joint'],
      before: 'doors',
      setup: makeJoints,
      run: (ids, columns, _dt, world) => makeJoints(ids, columns, world),
    },
    { name: 'holding joints', with: ['joint'], without: ['carried'], before: 'rigid bodies', run: holdingJoints },
    { name: 'breaking joints', with: ['joint'], after: 'rigid bodies', run: breakingJoints },
  ],
});
