import type { Driver } from '../components/core/player';
import { dock } from '../components/docks';
import type { Names } from '../ecs/registry';
import { dockRoute } from '../routes/docks';
import type { Problem, ResolvedLevel } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { asDocked, docks as docksSystem } from '../systems/docks';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/docks';

const COMPONENTS = { dock };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'dock'> {}
  interface Shapes extends Names<'dock'> {}
  interface Events {
    /** A dock has put the player in another machine. */
    docked: Located & Driver;
  }
}

function findNonPlayers(level: ResolvedLevel): Problem[] {
  return level.placed.flatMap(({ place, values }) =>
    values.dock && level.isPlayer(values.dock.prefab) === false
      ? { place: `${place}.dock.prefab`, fault: `must name a player, but "${values.dock.prefab ?? ''}" is not one` }
      : [],
  );
}

/** Pads that swap the player for another machine. */
export const docks = defineMechanic({
  components: COMPONENTS,
  prefabs: { dock: prefabs.dock },
  shapes: ['dock'],
  systems: [
    // After the rest, so that no system sees both the old machine and the new.
    { name: 'docks', with: ['dock'], run: docksSystem },
  ],
  route: dockRoute,
  respawn: asDocked,
  checkLevel: findNonPlayers,
});
