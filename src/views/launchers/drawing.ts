import { getVector } from '../../ecs/field';
import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import type { DrawingView } from '../../render/view';
import { LauncherLayer } from './layer';
import { launcher, launcherTop } from './models';

export const drawing: DrawingView = {
  shapes: { launcher },
  restingParts: {
    launcher: ({ columns }, id) => launcherTop(getVector(columns.size, id), true, columns.renderable.color[id]),
  },
  layers: [{ with: ['launcher'], make: () => new LauncherLayer() }],
  particles: { launched: burst([{ ...RECIPES.dust, scatter: 6, launch: [1, 3] }, 14, -0.2]) },
};
