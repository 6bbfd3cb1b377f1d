import { gate } from '../components/gates';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { passing } from '../systems/gates';
import * as prefabs from '../prefabs/gates';

const COMPONENTS = { gate };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'gate'> {}
}

/** Checkpoints that are drawn as rings, and pointed out in turn. */
export const gates = defineMechanic({
  components: COMPONENTS,
  prefabs: { gate: prefabs.gate },
  systems: [{ name: 'passing', with: ['gate'], during: 'volumes', run: passing }],
});
