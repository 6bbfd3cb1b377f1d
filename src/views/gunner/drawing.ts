import { fromTriple, vector } from '../../math/vector';
import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { SHELL } from '../../render/ghost/body';
import { BLACK, lathe, type Model } from '../../render/models/forms';
import type { DrawingView } from '../../render/view';
import { emptyGuard, guard } from '../characters/guard-model';
import { GunnerBodies } from './body-layer';
import { GunLayer } from './gun-layer';
import { drawHoles, drawTracers, HOLE } from './shots';

const GHOST_SIZE = vector(0.6, 1.8, 0.6);
const BRASS: Paint = { material: 'marking', color: '#e8a050' };
/** Standing on its head. */
const RIVET = lathe([0.5, -0.5], [0.5, -0.36], [0.3, -0.36], [0.3, 0.18], [0, 0.5]);
/** A square bin of brass points, so that it is not taken for a pot plant. */
const tub: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    cuboid([0, -y * 0.24, 0], [x * 0.84, y * 0.52, z * 0.84], { ...params, round: 0.04 }),
    cuboid([0, 0, 0], [x * 0.9, y * 0.07, z * 0.9], { material: 'glow', color: '#5dffb0' }),
    cuboid([0, y * 0.01, 0], [x * 0.76, y * 0.07, z * 0.76], { ...BLACK, round: 0 }),
    ...[-0.2, 0.2].flatMap((across) =>
      [-0.2, 0.2].map((along) => part(RIVET, [across * x, y * 0.27, along * z], [x * 0.28, y * 0.46, z * 0.28], BRASS)),
    ),
  ];
};

export const drawing: DrawingView = {
  shapes: { gunner: guard, 'empty-gunner': emptyGuard, tub },
  firstPerson: ['gun'],
  layers: [
    { with: ['gun'], make: () => new GunnerBodies() },
    { with: ['gun'], make: () => new GunLayer() },
    // Holes lie on surfaces, so every other transparent thing goes over them.
    { with: ['gun', 'decal'], order: -2, make: () => ({ masks: [HOLE], draw: drawHoles }) },
    { with: ['gun', 'streak'], make: () => ({ draw: drawTracers }) },
  ],
  particles: { hit: burst([RECIPES.sparks, 7], [RECIPES.dust, 2]), refilled: burst([RECIPES.charge, 20, -0.4]) },
  ghosts: { gunner: { size: GHOST_SIZE, parts: () => guard({ ...SHELL, round: 0.1, size: GHOST_SIZE, mass: 0 }) } },
  ghostMark: (event) => (event.type === 'hit' ? fromTriple(event.point) : undefined),
};
