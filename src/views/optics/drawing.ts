import type { DrawingView } from '../../render/view';
import { Glass } from './glass';

export const drawing: DrawingView = {
  layers: [
    // Before other transparent things, but after marks on surfaces.
    { with: ['pane', 'breakable'], order: -1, make: (context) => new Glass(context) },
    { with: ['mirror'], make: async (context) => new (await import('./mirrors')).Mirrors(context) },
  ],
};
