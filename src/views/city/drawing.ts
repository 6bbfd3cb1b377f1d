import type { DrawingView } from '../../render/view';

export const drawing: DrawingView = {
  layers: [{ with: ['city'], make: async (context) => new (await import('./layer')).CityLayer(context) }],
};
