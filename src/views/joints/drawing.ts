import { PALETTE } from '../../components/core/materials';
import { linear } from '../../render/colors';
import { burst } from '../../render/effects/particles';
import { RECIPES, STILL, type ParticleRecipe } from '../../render/effects/recipes';
import type { DrawingView } from '../../render/view';
import { JointLayer } from './layer';

/** Bits of the striped sleeve. */
function chips(color: string): ParticleRecipe {
  return {
    ...STILL,
    life: [0.6, 1],
    radius: [0.07, 0.05],
    launch: [1, 3],
    scatter: 3,
    gravity: 9.81,
    colors: [linear(color)],
    cover: 1,
  };
}

export const drawing: DrawingView = {
  layers: [{ with: ['joint'], make: () => new JointLayer() }],
  particles: {
    snapped: burst([RECIPES.starburst, 14], [RECIPES.dust, 6], [chips(PALETTE.danger), 8], [chips(PALETTE.cream), 6]),
  },
};
