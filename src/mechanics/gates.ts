import { gate } from '../components/gates';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { missing, passing } from '../systems/gates';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/gates';

const COMPONENTS = { gate };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'gate'> {}
  interface Events {
    /** The player went past the next gate, or through a later one that waits for it. */
    'gate-missed': Located;
  }
}

/** Checkpoints that are drawn as rings, and pointed out in turn. */
export const gates = defineMechanic({
  components: COMPONENTS,
  prefabs: { gate: prefabs.gate },
  systems: [
    { name: 'passing', with: ['gate'], during: 'volumes', run: passing },
    { name: 'missing gates', with: ['gate'], during: 'volumes', run: missing },
  ],
});
