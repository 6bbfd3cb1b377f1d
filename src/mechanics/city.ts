import { city as cityComponent } from '../components/city';
import type { Names } from '../ecs/registry';
import { buildCity } from '../generators/city';
import { findHugeCities, findWideCities, WIDEST_TOWN } from '../generators/city/limits';
import { depthInRiver } from '../generators/city/river-depth';
import { defineMechanic } from '../rules/mechanic';
import { floating } from '../systems/river';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/city';

const COMPONENTS = { city: cityComponent };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'city'> {}
  interface Events {
    /** A body or a machine went into a city's river at `speed` m/s. */
    splashed: Located & { speed: number };
  }
}

/** A whole town from a seed. */
export const city = defineMechanic({
  components: COMPONENTS,
  prefabs: { city: prefabs.city },
  systems: [
    {
      name: 'floating',
      with: ['city'],
      without: ['body'],
      after: 'volumes',
      run: (ids, columns, dt, world) => floating(ids, columns, dt, world, depthInRiver),
    },
  ],
  generators: [{ component: 'city', hullWhenLoose: true, checkSize: findHugeCities, build: buildCity }],
  warn: ({ placed }) =>
    findWideCities(
      placed.filter(({ values }) => values.city),
      WIDEST_TOWN,
      'a town stops at',
    ),
});
