import type { DrawingView } from '../../render/view';
import { WindLayer } from './layer';

export const drawing: DrawingView = {
  layers: [{ with: ['wind'], make: () => new WindLayer() }],
};
