import type { DrawingView } from '../../render/view';
import { emitSpray } from './spray';

export const drawing: DrawingView = {
  layers: [{ with: ['city'], make: async (context) => new (await import('./layer')).CityLayer(context) }],
  tickParticles: emitSpray,
};
