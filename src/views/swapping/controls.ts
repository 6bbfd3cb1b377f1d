import { SWAPPING_ACTIONS } from '../../components/swapping';
import type { ControlsView } from '../../input/view';
import { offersSwapping } from '../../systems/swapping/reach';

const ARROWS = 'M4 8h15M15 3.5 19.5 8 15 12.5M20 16H5M9 11.5 4.5 16 9 20.5';

export const controls: ControlsView = {
  sharedControls: [
    {
      bit: SWAPPING_ACTIONS.swap.bit,
      touch: { action: 'swap', label: 'Swap', icon: ARROWS },
      isOffered: ({ world }) => offersSwapping(world),
    },
  ],
};
