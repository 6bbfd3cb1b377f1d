import { mirror, pane } from '../components/optics';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import * as prefabs from '../prefabs/optics';

const COMPONENTS = { pane, mirror };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'pane' | 'mirror' | 'water'> {}
}

/** Coloured glass, mirrors and water. */
export const optics = defineMechanic({
  components: COMPONENTS,
  prefabs: { pane: prefabs.pane, mirror: prefabs.mirror, water: prefabs.water },
});
