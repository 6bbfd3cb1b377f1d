import { vector } from '../../math/vector';
import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import { cuboid, part, type Part } from '../../render/geometry/part';
import { ghostEyes, LIMB, SHELL } from '../../render/ghost/body';
import { BALL } from '../../render/models/forms';
import { BOTH } from '../../render/models/rods';
import type { DrawingView } from '../../render/view';
import { emptyGuard, guard } from '../characters/guard-model';

function ghostParts(): Part[] {
  return [
    ...BOTH.flatMap((side) => [
      cuboid([side * 0.155, -0.47, 0], [0.16, 0.58, 0.16], LIMB),
      cuboid([side * 0.155, -0.82, 0.045], [0.22, 0.16, 0.33], SHELL),
      cuboid([side * 0.38, 0.06, 0], [0.13, 0.46, 0.13], LIMB),
      part(BALL, [side * 0.12, 0.17, -0.4], [0.24, 0.2, 0.06], SHELL),
    ]),
    cuboid([0, -0.1, 0], [0.48, 0.19, 0.34], LIMB),
    cuboid([0, 0.22, 0], [0.6, 0.48, 0.46], SHELL),
    cuboid([0, 0.68, 0], [0.48, 0.44, 0.48], SHELL),
    ...ghostEyes(0.11, 0.7, 0.24, 0.16),
  ];
}

export const drawing: DrawingView = {
  shapes: { walker: guard, 'empty-walker': emptyGuard },
  layers: [{ with: ['walker'], make: async (context) => (await import('./layer')).makeWalkerLayer(context) }],
  particles: { kicked: burst([RECIPES.dust, 5], [RECIPES.starburst, 10]) },
  ghosts: { walker: { size: vector(0.6, 1.8, 0.6), parts: ghostParts, hips: -0.2 } },
};
