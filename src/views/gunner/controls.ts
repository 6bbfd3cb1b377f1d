import { firstPersonCamera, trailingCamera } from '../../camera/cameras';
import type { Camera, CameraContext, CameraView } from '../../camera/view';
import { FLASHLIGHT_BUTTON, JUMP_BUTTON } from '../../input/touch-buttons';
import type { ControlsView } from '../../input/view';
import type { World } from '../../world/world';
import { WinCamera } from './win-camera';

/** A level may put the gun on something that flies. */
function gunnerCamera(context: CameraContext): Camera {
  const { world } = context;
  const flies = world.localPlayer !== undefined && world.has(world.localPlayer, 'flies');
  return (flies ? trailingCamera : firstPersonCamera)(context);
}

function focusOf(world: World, id: number): number {
  return world.has(id, 'focus') ? world.columns.focus.meter[id] : 0;
}

export const controls: CameraView & ControlsView = {
  cameras: { gunner: gunnerCamera },
  cameraOverride: (context) => new WinCamera(context),
  controls: {
    gunner: {
      actions: { jump: 'Jump', fire: 'Fire', slow: 'Bullet time', flashlight: 'Night vision' },
      needs: { slow: ['focus'] },
      list: { jump: 'Jump', fire: 'Fire', slow: 'Bullet time (hold)', flashlight: 'Night vision' },
      armed: true,
      toggle: {
        action: 'slow',
        setting: 'toggleSlow',
        isSpent: (world, id) => world.has(id, 'focus') && focusOf(world, id) <= 0,
      },
      touch: [
        {
          action: 'fire',
          label: 'Fire',
          icon: 'M6.5 6.5c1-4.7 10-4.7 11 0zM9.5 6.5v12L12 22l2.5-3.5v-12M9.5 11h5M9.5 15h5',
        },
        { action: 'slow', label: 'Slow', icon: 'clock', state: (world, id) => ({ meter: focusOf(world, id) }) },
        JUMP_BUTTON,
        {
          ...FLASHLIGHT_BUTTON,
          label: 'Night',
          icon: 'M6 7h12a3.5 3.5 0 0 1 3.5 3.5v3A3.5 3.5 0 0 1 18 17h-3l-3-3-3 3H6a3.5 3.5 0 0 1-3.5-3.5v-3A3.5 3.5 0 0 1 6 7M7.3 12h.4M16.3 12h.4',
        },
      ],
    },
  },
};
