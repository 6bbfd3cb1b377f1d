import { plate } from '../components/plates';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { placeChildren } from '../systems/core/attachment';
import { weighing } from '../systems/plates';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/plates';

const COMPONENTS = { plate };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'plate'> {}
  interface Shapes extends Names<'plate'> {}
  interface Events {
    'plate-down': Located;
    'plate-up': Located;
  }
}

/** Plates that set a flag under enough weight. */
export const plates = defineMechanic({
  components: COMPONENTS,
  prefabs: { plate: prefabs.plate },
  shapes: ['plate'],
  systems: [
    { name: 'child plates', with: ['parent', 'plate'], before: 'volumes', run: placeChildren },
    { name: 'weighing', with: ['plate'], after: 'volumes', run: weighing },
  ],
});
