import { sparring as sparringComponent, type SparringStance } from '../components/sparring';
import type { Names } from '../ecs/registry';
import { sparringRoute, type SparringSteps } from '../routes/sparring';
import { defineMechanic } from '../rules/mechanic';
import { keepDown, sparring as sparringSystem } from '../systems/walker/sparring';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/sparring';

const COMPONENTS = { sparring: sparringComponent };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'sparring-machine'> {}
  interface Shapes extends Names<'sparring'> {}
  interface Steps extends SparringSteps {}
  interface Events {
    stance: Located & { stance: SparringStance };
    /** A kick met its guard. */
    blocked: Located;
    shoved: Located;
  }
}

/** A machine on a spring that boxes with the walker. */
export const sparring = defineMechanic({
  components: COMPONENTS,
  prefabs: { 'sparring-machine': prefabs.sparringMachine },
  shapes: ['sparring'],
  systems: [{ name: 'sparring', with: ['sparring'], before: 'breakage', setup: keepDown, run: sparringSystem }],
  route: sparringRoute,
});
