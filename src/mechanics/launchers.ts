import { launcher } from '../components/launchers';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { placeChildren } from '../systems/core/attachment';
import { launching } from '../systems/launchers';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/launchers';

const COMPONENTS = { launcher };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'launcher'> {}
  interface Shapes extends Names<'launcher'> {}
  interface Events {
    /** `target` is the launcher, and `point` is its position. */
    launched: Located & { thrown: string };
  }
}

/** Pads that throw what lands on them. */
export const launchers = defineMechanic({
  components: COMPONENTS,
  prefabs: { launcher: prefabs.launcher },
  shapes: ['launcher'],
  systems: [
    { name: 'child launchers', with: ['parent', 'launcher'], before: 'volumes', run: placeChildren },
    { name: 'launching', with: ['launcher'], after: 'volumes', run: launching },
  ],
});
