import { COMPONENTS } from '../ecs/registry';
import { componentsOf } from '../world/prefab';
import type { Problem } from './problems';
import type { Spawnable } from './spawnables';

/** In kilograms or metres. A ship's forces are divided by its mass and inertia, which below this round to nothing. */
const SLIGHTEST_SHIP = 1e-50;

/** What is carried is out of the physics, where only a loose body can do without it. */
function findMisusedCarried({ place, values }: Spawnable): Problem[] {
  if (!values.carried || values.model?.collider === 'none') return [];
  const names = componentsOf(values, COMPONENTS);
  const isPushed = names.has('collider') && !names.has('body') && (names.has('velocity') || names.has('conveyor'));
  if (!isPushed && !names.has('drive') && !names.has('character')) return [];
  return [{ place: `${place}.carried`, fault: 'is only for a loose body, not a player or a solid that moves itself' }];
}

function findSlightShip({ place, values }: Spawnable): Problem[] {
  const { ship, hull, size } = values;
  if (!ship && !hull) return [];
  const mass = ship?.mass ?? COMPONENTS.ship.initial.mass ?? 0;
  if (mass < SLIGHTEST_SHIP)
    return [{ place: `${place}.ship.mass`, fault: `must be at least ${SLIGHTEST_SHIP}, but is ${mass}` }];
  if ((size ?? []).filter((side) => side < SLIGHTEST_SHIP).length < 2) return [];
  return [{ place: `${place}.size`, fault: `is too small for a ship: two sides must be at least ${SLIGHTEST_SHIP}` }];
}

/** Values that are each allowed, but that the systems cannot run together. */
export function findUnworkable(thing: Spawnable): Problem[] {
  return [...findMisusedCarried(thing), ...findSlightShip(thing)];
}
