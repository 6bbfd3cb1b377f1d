import { DRONE_ACTIONS, flight } from '../components/drone';
import type { Names } from '../ecs/registry';
import { fromTriple } from '../math/vector';
import { defineMechanic } from '../rules/mechanic';
import { flyTo } from '../sim/autopilot/flight';
import { flying } from '../systems/drone';
import * as prefabs from '../prefabs/drone';

const COMPONENTS = { flight };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'drone'> {}
  interface Shapes extends Names<'drone' | 'empty-drone'> {}
  interface Actions extends Names<keyof typeof DRONE_ACTIONS> {}
}

/** A character that flies where it looks. */
export const drone = defineMechanic({
  components: COMPONENTS,
  prefabs: { drone: prefabs.drone },
  actions: DRONE_ACTIONS,
  shapes: ['drone', 'empty-drone'],
  systems: [{ name: 'flying', with: ['flight'], without: ['body'], before: 'collision', run: flying }],
  route: {
    locomotion: { with: 'flight', go: (senses, { to, within = 0.5 }) => flyTo(senses, fromTriple(to), within) },
  },
  machines: {
    drone: {
      with: 'flight',
      carryOver: (from, was, to, id) => void (to.columns.flight.gear[id] = from.columns.flight.gear[was]),
    },
  },
});
