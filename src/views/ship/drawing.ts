import { AIRFRAME_SIZE } from '../../components/ship-airframe';
import type { DrawingView } from '../../render/view';
import { SHIP_BODIES } from './body-layer';
import { shipDebug } from './debug';
import { ship, shipParts } from './model';
import { emitShipParticles } from './particles';

export const drawing: DrawingView = {
  shapes: { ship },
  layers: [
    { with: ['ship'], make: () => SHIP_BODIES },
    // Its light goes under other transparent things.
    { with: ['ship'], order: -3, make: async (context) => new (await import('./wake')).WakeLayer(context) },
  ],
  tickParticles: emitShipParticles,
  ghosts: { ship: { size: AIRFRAME_SIZE, parts: () => shipParts(null, true), trailHeight: ([, height]) => -height } },
  debug: shipDebug,
};
