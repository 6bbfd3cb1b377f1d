import { getVector } from '../../ecs/field';
import type { DrawingView } from '../../render/view';
import { PlateLayer } from './layer';
import { plate, plateTop } from './models';

export const drawing: DrawingView = {
  shapes: { plate },
  restingParts: {
    plate: ({ columns }, id) =>
      plateTop(getVector(columns.size, id), columns.plate.mass[id], columns.renderable.color[id]),
  },
  layers: [{ with: ['plate'], make: () => new PlateLayer() }],
};
