import { ZOOM } from '../../input/scheme';
import { FLASHLIGHT_BUTTON, JUMP_BUTTON } from '../../input/touch-buttons';
import type { ControlsView } from '../../input/view';
import { chargeOf, hasMagnet, MAGNET_ICON } from './status';

export const controls: ControlsView = {
  controls: {
    cube: {
      actions: { jump: 'Boost', magnet: 'Magnet', flashlight: 'Flashlight', ...ZOOM },
      needs: { jump: ['boost'], magnet: ['magnet'] },
      list: { jump: 'Boost', magnet: 'Magnet (hold)', flashlight: 'Flashlight' },
      toggle: { action: 'magnet', setting: 'toggleMagnet' },
      touch: [
        { ...JUMP_BUTTON, label: 'Boost', state: (world, id) => ({ meter: chargeOf(world, id) }) },
        FLASHLIGHT_BUTTON,
        {
          action: 'magnet',
          label: 'Magnet',
          icon: MAGNET_ICON,
          stroke: 4.6,
          color: 'var(--blue)',
          state: (world, id) => ({ absent: !hasMagnet(world, id) }),
        },
      ],
    },
  },
};
