import type { DrawingView } from '../../render/view';
import { CARETAKER } from './puppets/caretaker';
import { MOWER } from './puppets/mower';
import { PUMP } from './puppets/pump';
import { stillModel } from './puppets/puppet';

export const drawing: DrawingView = {
  shapes: { caretaker: stillModel(CARETAKER), mower: stillModel(MOWER), pump: stillModel(PUMP) },
  changing: ['dialogue'],
  blobShadows: ['dialogue'],
  layers: [
    { with: ['dialogue'], make: async (context) => (await import('./speaker-layer')).makeSpeakerLayer(context) },
    // Last, since it changes the lights that any later offscreen pass would use.
    { with: ['dialogue'], order: 1, make: async (context) => (await import('./portrait')).Portrait.make(context) },
  ],
};
