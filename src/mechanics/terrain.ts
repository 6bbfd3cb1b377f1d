import { terrain as terrainComponent } from '../components/terrain';
import type { Names } from '../ecs/registry';
import { buildTerrain } from '../generators/terrain';
import { findHugeTerrains } from '../generators/terrain-limits';
import { defineMechanic } from '../rules/mechanic';
import * as prefabs from '../prefabs/terrain';

const COMPONENTS = { terrain: terrainComponent };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'terrain'> {}
}

/** Rolling ground from a seed. */
export const terrain = defineMechanic({
  components: COMPONENTS,
  prefabs: { terrain: prefabs.terrain },
  generators: [{ component: 'terrain', checkSize: findHugeTerrains, build: buildTerrain }],
});
