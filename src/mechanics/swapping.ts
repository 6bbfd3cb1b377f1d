import type { Driver } from '../components/core/player';
import { drivingFlag, hop, hopOut, SWAPPING_ACTIONS } from '../components/swapping';
import type { Names } from '../ecs/registry';
import type { Triple } from '../math/vector';
import { swappingRoute, type SwappingSteps } from '../routes/swapping';
import type { Problem, ResolvedLevel } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { flaggedMachine, noteOrigins } from '../systems/swapping/origins';
import { hopping, swapping as swappingSystem } from '../systems/swapping/swapping';
import type { Located } from '../world/events';

declare module '../ecs/registry' {
  interface StockComponents {
    hop: typeof hop;
  }
  interface Actions extends Names<keyof typeof SWAPPING_ACTIONS> {}
  interface EnvironmentSections {
    hopOut: typeof hopOut;
  }
  interface Steps extends SwappingSteps {}
  interface Events {
    /** The offcut has hopped into the `target`, out of the machine that is `left` at the point `from`. */
    swapped: Located & Driver & { left: string; from: Triple };
  }
}

function findNonPlayer(resolved: ResolvedLevel): Problem[] {
  const { hopOut: given } = resolved.level;
  const prefab = given?.prefab ?? '';
  if (!given || resolved.isPlayer(prefab)) return [];
  if (resolved.prefabs.has(prefab) && !resolved.isWhole(prefab)) return [];
  return [{ place: 'hopOut.prefab', fault: `must name a player, such as "cube", but "${prefab}" is not one` }];
}

/** Moving the offcut between machines that stay in the world. */
export const swapping = defineMechanic({
  components: { hop },
  actions: SWAPPING_ACTIONS,
  environment: { hopOut },
  systems: [
    { name: 'hopping', with: ['hop'], run: hopping },
    // After the rest, so that every system sees one driver in each machine for a whole tick.
    { name: 'swapping', with: ['player'], setup: noteOrigins, run: swappingSystem },
  ],
  restartsIn: flaggedMachine,
  route: swappingRoute,
  checkLevel: findNonPlayer,
  setsFlags: (level) =>
    level.placed.flatMap(({ values: { name, prefab } }) =>
      name !== undefined && level.isPlayer(prefab) ? drivingFlag(name) : [],
    ),
});
