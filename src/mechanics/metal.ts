import { magnetic } from '../components/metal';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import * as prefabs from '../prefabs/metal';

const COMPONENTS = { magnetic };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'metal'> {}
}

/** Surfaces that a magnet holds on to. */
export const metal = defineMechanic({
  components: COMPONENTS,
  prefabs: { metal: prefabs.metal },
});
