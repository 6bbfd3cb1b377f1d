import type { DrawingView } from '../../render/view';
import { ladder } from './ladder';

export const drawing: DrawingView = {
  shapes: { ladder },
};
