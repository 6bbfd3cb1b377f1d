import { burst } from '../../render/effects/particles';
import { RECIPES } from '../../render/effects/recipes';
import { part, type Paint } from '../../render/geometry/part';
import { CYLINDER, IRON, type Model } from '../../render/models/forms';
import { BOTH, enamel } from '../../render/models/rods';
import type { DrawingView } from '../../render/view';

/** A cartridge with a glowing middle, between brass caps. */
const fuse: Model = ({ size: { x, y, z }, color }) => {
  const brass = enamel('#f0b53f');
  const light: Paint = { material: 'glow', color: color ?? '#2fe6ff' };
  return [
    part(CYLINDER, [0, 0, 0], [x * 0.86, y * 0.6, z * 0.86], light),
    part(CYLINDER, [0, 0, 0], [x * 0.9, y * 0.05, z * 0.9], enamel('#ffffff')),
    ...BOTH.flatMap((end) => [
      part(CYLINDER, [0, end * y * 0.37, 0], [x, y * 0.17, z], brass),
      part(CYLINDER, [0, end * y * 0.275, 0], [x * 0.93, y * 0.04, z * 0.93], IRON),
      part(CYLINDER, [0, end * y * 0.47, 0], [x * 0.6, y * 0.06, z * 0.6], light),
    ]),
  ];
};

export const drawing: DrawingView = {
  shapes: { fuse },
  particles: {
    delivered: burst([RECIPES.charge, 50], [RECIPES.twinkle, 26]),
    returned: burst([RECIPES.dust, 10], [RECIPES.twinkle, 16]),
  },
};
