import { dispensed, dispenser } from '../components/dispensers';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { spawn } from '../systems/dispensers';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/dispensers';

const COMPONENTS = { dispenser, dispensed };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'dispenser'> {}
  interface Shapes extends Names<'hopper'> {}
  interface Events {
    dispensed: Located;
  }
}

/** Hoppers that keep a level supplied with crates, or any other prefab. */
export const dispensers = defineMechanic({
  components: COMPONENTS,
  prefabs: { dispenser: prefabs.dispenser },
  shapes: ['hopper'],
  systems: [{ name: 'spawn', with: ['dispenser'], after: 'goals', run: spawn }],
});
