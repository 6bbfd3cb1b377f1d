import type { CameraView } from '../../camera/view';
import { RISE_BUTTON, SINK_BUTTON } from '../../input/touch-buttons';
import type { ControlsView } from '../../input/view';
import { shipCamera } from './camera';

const ROLL = ['roll-left', 'roll-right'];

export const controls: CameraView & ControlsView = {
  cameras: { ship: shipCamera },
  prompts: {
    roll: { keyboard: ROLL, pad: ROLL, touch: ROLL },
    turn: { keyboard: ['pitch-up', 'yaw-left', 'pitch-down', 'yaw-right'], pad: ['look'], touch: ['look'] },
  },
  controls: {
    ship: {
      actions: {
        fire: 'Afterburner',
        up: 'Rise',
        down: 'Sink',
        'roll-left': 'Roll left',
        'roll-right': 'Roll right',
        assist: 'Flight assist',
        'pitch-up': 'Nose up',
        'pitch-down': 'Nose down',
        'yaw-left': 'Nose left',
        'yaw-right': 'Nose right',
      },
      list: {
        move: 'Thrust and strafe',
        look: 'Steer',
        fire: 'Afterburner',
        up: 'Rise',
        down: 'Sink',
        roll: 'Roll',
        assist: 'Flight assist',
        turn: 'Turn (assist off)',
      },
      armed: true,
      toggle: { action: 'fire', setting: 'toggleAfterburner' },
      steering: { left: 'yaw-left', right: 'yaw-right', up: 'pitch-up', down: 'pitch-down' },
      touch: [
        {
          action: 'fire',
          label: 'Burn',
          icon: 'M12 2.5c1 5 6.5 7 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1.5-4.5 3-5.5l1.5 3c1.5-2.5 2-6 2-10',
        },
        { action: 'roll-right', label: 'Roll R', icon: 'M4 17a8 8 0 0 1 14.5-6M20 6l-1 5.5-5.5-.5M16 20l-8-3' },
        RISE_BUTTON,
        { action: 'roll-left', label: 'Roll L', icon: 'M20 17A8 8 0 0 0 5.5 11M4 6l1 5.5 5.5-.5M8 20l8-3' },
        SINK_BUTTON,
        {
          action: 'assist',
          label: 'Assist',
          icon: 'M12 3a9 9 0 1 0 .01 0M6.5 11.5h3L12 14l2.5-2.5h3',
          top: true,
          state: (world, id) => ({ on: world.columns.ship.assist[id] === 1 }),
        },
      ],
    },
  },
};
