import { extra } from '../components/extras';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { collecting } from '../systems/extras';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/extras';

const COMPONENTS = { extra };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'extra'> {}
  interface Shapes extends Names<'screw'> {}
  interface Events {
    /** `target` is the extra, and `point` is where it was. */
    found: Located;
  }
}

/** Something to find on the way to the goal. */
export const extras = defineMechanic({
  components: COMPONENTS,
  prefabs: { extra: prefabs.extra },
  shapes: ['screw'],
  systems: [{ name: 'collecting', with: ['extra'], after: 'volumes', run: collecting }],
});
