import type { DrawingView } from '../../render/view';
import { PlateLayer } from './layer';
import { plate } from './models';

export const drawing: DrawingView = {
  shapes: { plate },
  layers: [{ with: ['plate'], make: () => new PlateLayer() }],
};
