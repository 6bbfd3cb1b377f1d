import { breakable, jet, latch, pipe, steam } from '../components/targets';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { breakage, knocks, latches, leaks } from '../systems/targets';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/targets';

const COMPONENTS = { breakable, pipe, latch, jet };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'glass' | 'pipe' | 'target' | 'steam-jet'> {}
  interface Shapes extends Names<'target'> {}
  interface Loops extends Names<'steam'> {}
  interface Effects extends Names<'steam' | 'jet'> {}
  interface Events {
    broken: Located;
    leak: Located;
    latched: Located;
  }
  interface EnvironmentSections {
    steam: typeof steam;
  }
  interface ReportedFields {
    /** For glass. */
    broken?: boolean;
  }
}

/** What a shot, a kick or a throw can break, burst or switch. */
export const targets = defineMechanic({
  components: COMPONENTS,
  prefabs: { glass: prefabs.glass, pipe: prefabs.pipe, target: prefabs.target, 'steam-jet': prefabs.steamJet },
  shapes: ['target'],
  effects: ['steam', 'jet'],
  loops: ['steam'],
  systems: [
    // Each answers the tick's hits on its component. Breakage takes the collider away, so it goes last.
    { name: 'knocks', with: ['body'], without: ['carried'], before: 'volumes', run: knocks },
    { name: 'leaks', with: ['pipe'], before: 'volumes', run: leaks },
    { name: 'latches', with: ['latch'], before: 'volumes', run: latches },
    { name: 'breakage', with: ['breakable'], before: 'volumes', run: breakage },
  ],
  environment: { steam },
});
