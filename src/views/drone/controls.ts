import { trailingCamera } from '../../camera/cameras';
import type { CameraView } from '../../camera/view';
import { RISE_BUTTON, SINK_BUTTON } from '../../input/touch-buttons';
import type { ControlsView } from '../../input/view';

const ACTIONS = { up: 'Rise', down: 'Sink', faster: 'Faster', slower: 'Slower' };

export const controls: CameraView & ControlsView = {
  cameras: { drone: trailingCamera },
  controls: {
    drone: {
      actions: ACTIONS,
      list: { ...ACTIONS, wheel: 'Faster or slower' },
      wheel: { forward: 'faster', back: 'slower' },
      touch: [
        RISE_BUTTON,
        { action: 'faster', label: 'Faster', icon: 'plus' },
        SINK_BUTTON,
        { action: 'slower', label: 'Slower', icon: 'minus' },
      ],
    },
  },
};
