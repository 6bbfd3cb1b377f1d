import type { DrawingView } from '../../render/view';
import { BeltLayer } from './belt-layer';
import { belt, lift, shutter } from './models';

export const drawing: DrawingView = {
  shapes: { belt, lift, shutter },
  layers: [{ with: ['conveyor'], make: () => new BeltLayer() }],
};
