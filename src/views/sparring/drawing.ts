import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import type { DrawingView } from '../../render/view';
import { dummy } from './model';

export const drawing: DrawingView = {
  shapes: { sparring: dummy },
  blobShadows: ['sparring'],
  layers: [{ with: ['sparring'], make: async (context) => (await import('./layer')).makeSparringLayer(context) }],
  particles: {
    blocked: burst([RECIPES.sparks, 22, -0.1]),
    shoved: burst([RECIPES.starburst, 22, -0.3], [RECIPES.dust, 8, 0.8]),
  },
};
