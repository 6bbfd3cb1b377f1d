import { counter, delay, picker, relay, sensor, timer, toggle, variant } from '../components/logic';
import type { Names } from '../ecs/registry';
import * as prefabs from '../prefabs/logic';
import { defineMechanic } from '../rules/mechanic';
import { counters, delays, relays, sensors, timers, toggles } from '../systems/logic/parts';
import { pick, removeVariants } from '../systems/logic/picking';
import { settleLogic } from '../systems/logic/settling';
import type { Located } from '../world/events';

const COMPONENTS = { sensor, relay, delay, timer, toggle, counter, picker, variant };
const SHAPES = ['relay', 'delay', 'timer', 'toggle', 'counter'] as const;
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<keyof typeof prefabs> {}
  interface Shapes extends Names<typeof SHAPES> {}
  interface Events {
    /** A logic box came on or went off. One that is not drawn emits none of these three. */
    switched: Located & { on: boolean };
    /** A counter that is not full counted, or was reset. */
    counted: Located & { count: number; limit: number };
    /** A timer or a delay has a whole number of seconds left. */
    ticked: Located;
  }
}

/** Parts that make flags of other flags. */
export const logic = defineMechanic({
  components: COMPONENTS,
  prefabs: { ...prefabs },
  shapes: SHAPES,
  systems: [
    { name: 'pickers', with: ['picker'], before: 'control', setup: pick, run: () => undefined },
    { name: 'variants', with: ['variant'], before: 'control', setup: removeVariants, run: () => undefined },
    { name: 'sensors', with: ['sensor'], after: 'volumes', run: sensors },
    // After `driven flags`, so that a plate that is pressed again as a restart begins is never seen released.
    { name: 'relays', with: ['relay'], before: 'goals', setup: settleLogic, run: relays },
    { name: 'delays', with: ['delay'], before: 'goals', run: delays },
    { name: 'timers', with: ['timer'], before: 'goals', run: timers },
    { name: 'toggles', with: ['toggle'], before: 'goals', run: toggles },
    { name: 'counters', with: ['counter'], before: 'goals', run: counters },
  ],
});
