import type { Driver } from '../components/core/player';
import type { Substance } from '../components/core/substance';
import { hull, ship as shipComponent, SHIP_ACTIONS } from '../components/ship';
import type { ShipPart } from '../components/ship-airframe';
import type { Names } from '../ecs/registry';
import type { Triple } from '../math/vector';
import { shipRoute, type ShipSteps } from '../routes/ship';
import type { Problem, Spawnable } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { keepAssist, restoreAssist, switchAssist } from '../systems/ship/assist';
import { pushShips, shipCollision, sparingShips } from '../systems/ship/collision';
import { mooring } from '../systems/ship/mooring';
import { thrusters } from '../systems/ship/thrusters';
import { towing } from '../systems/ship/towing';
import type { Located } from '../world/events';
import * as prefabs from '../prefabs/ship';

const COMPONENTS = { ship: shipComponent, hull };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'ship'> {}
  interface Shapes extends Names<'ship'> {}
  interface Actions extends Names<keyof typeof SHIP_ACTIONS> {}
  interface Steps extends ShipSteps {}
  interface Events {
    /** A `part` of the ship touched a `surface`, closing at `speed` m/s, and lost `damage` of its hull. */
    contact: Located & Driver & { normal: Triple; part: ShipPart; speed: number; damage: number; surface: Substance };
    /** A ship that was wedged in was put back where it last flew freely. */
    towed: Located & Driver;
    assist: { on: boolean };
  }
}

/** In kilograms or metres. A ship's forces are divided by its mass and inertia, which below this round to nothing. */
const SMALLEST = 1e-50;

function findTinyShip({ place, values }: Spawnable): Problem[] {
  const { size } = values;
  if (!values.ship && !values.hull) return [];
  const mass = values.ship?.mass ?? shipComponent.initial.mass ?? 0;
  if (mass < SMALLEST) return [{ place: `${place}.ship.mass`, fault: `must be at least ${SMALLEST}, but is ${mass}` }];
  if ((size ?? []).filter((side) => side < SMALLEST).length < 2) return [];
  return [{ place: `${place}.size`, fault: `is too small for a ship: two sides must be at least ${SMALLEST}` }];
}

/** A flying machine that is moved by forces and torques. */
export const ship = defineMechanic({
  components: COMPONENTS,
  prefabs: { ship: prefabs.ship },
  actions: SHIP_ACTIONS,
  shapes: ['ship'],
  systems: [
    { name: 'sparing ships', with: ['ship'], without: ['body'], after: 'movement', run: sparingShips },
    { name: 'push ships', with: ['ship'], without: ['body'], before: 'rigid bodies', run: pushShips },
    { name: 'thrusters', with: ['ship'], without: ['body'], after: 'collision', run: thrusters },
    { name: 'mooring', with: ['ship'], without: ['body'], after: 'collision', run: mooring },
    { name: 'ship collision', with: ['ship'], without: ['body'], after: 'collision', run: shipCollision },
    { name: 'towing', with: ['ship'], without: ['body'], after: 'collision', run: towing },
    { name: 'keeping assist', with: ['ship'], after: 'goals', setup: restoreAssist, run: keepAssist },
  ],
  route: shipRoute,
  machines: {
    ship: {
      with: 'ship',
      guide: { lead: 10, checkpoints: 4 },
      carryOver(from, was, to, id) {
        if (to.columns.ship.assist[id] !== from.columns.ship.assist[was]) switchAssist(id, to.columns.ship);
      },
    },
  },
  checkValues: findTinyShip,
});
