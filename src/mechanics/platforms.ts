import { conveyor, door, lift } from '../components/platforms';
import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';
import { belts, pushBelts, turnBelts } from '../systems/platforms/belts';
import { doors } from '../systems/platforms/doors';
import { lifts } from '../systems/platforms/lifts';
import { yielding } from '../systems/platforms/yielding';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/platforms';

const COMPONENTS = { conveyor, lift, door };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'conveyor' | 'lift' | 'door'> {}
  interface Shapes extends Names<'belt' | 'lift' | 'shutter'> {}
  interface Loops extends Names<'belt' | 'lift'> {}
  interface Events {
    /** An `ornament` has no collider, and so bars no way. */
    door: Located & { ornament?: true };
  }
}

/** Belts, lifts and doors. */
export const platforms = defineMechanic({
  components: COMPONENTS,
  prefabs: { conveyor: prefabs.conveyor, lift: prefabs.lift, door: prefabs.door },
  shapes: ['belt', 'lift', 'shutter'],
  loops: ['belt', 'lift'],
  systems: [
    { name: 'belts', with: ['conveyor'], before: 'doors', run: belts },
    { name: 'lifts', with: ['lift'], before: 'doors', run: lifts },
    { name: 'doors', with: ['door', 'collider'], during: 'doors', run: doors },
    {
      name: 'ornaments',
      with: ['door'],
      without: ['collider'],
      during: 'doors',
      run: (ids, columns, dt, world) => doors(ids, columns, dt, world, true),
    },
    { name: 'push belts', with: ['conveyor'], without: ['body'], before: 'rigid bodies', run: pushBelts },
    { name: 'yielding', with: ['lift'], always: true, before: 'rigid bodies', run: yielding },
    { name: 'turn belts', with: ['conveyor', 'velocity'], after: 'collision', run: turnBelts },
  ],
});
