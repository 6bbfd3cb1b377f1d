import * as components from '../components/wind';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { placeChildren } from '../systems/core/attachment';
import { blowing } from '../systems/wind';
import * as prefabs from '../prefabs/wind';

const COMPONENTS = { wind: components.wind };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'wind'> {}
}

/** Volumes that push what is in them. */
export const wind = defineMechanic({
  components: COMPONENTS,
  prefabs: { wind: prefabs.wind },
  systems: [
    { name: 'child wind', with: ['parent', 'wind'], before: 'volumes', run: placeChildren },
    { name: 'blowing', with: ['wind'], after: 'volumes', run: blowing },
  ],
});
