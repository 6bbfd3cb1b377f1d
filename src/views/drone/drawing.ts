import { vector } from '../../math/vector';
import { SHELL } from '../../render/ghost/body';
import type { DrawingView } from '../../render/view';
import { TICKS_PER_SECOND } from '../../sim/game';
import { DRONE_BODIES } from './body-layer';
import { drone, emptyDrone } from './model';

const GHOST_SIZE = vector(0.6, 0.6, 0.6);

export const drawing: DrawingView = {
  shapes: { drone, 'empty-drone': emptyDrone },
  layers: [{ with: ['flight'], make: () => DRONE_BODIES }],
  firstPerson: ['flight'],
  ghosts: {
    drone: {
      size: GHOST_SIZE,
      parts: () => drone({ ...SHELL, round: 0.1, size: GHOST_SIZE, mass: 0 }),
      trailHeight: ([, height]) => -height,
      // The whole of a chase would be a tangle.
      trailTicks: 2 * TICKS_PER_SECOND,
    },
  },
};
