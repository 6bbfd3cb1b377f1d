import { orbitCamera } from '../../camera/cameras';
import type { Camera, CameraContext, CameraView } from '../../camera/view';
import { getVector } from '../../ecs/field';
import { ZOOM } from '../../input/scheme';
import { JUMP_BUTTON } from '../../input/touch-buttons';
import type { ControlsView } from '../../input/view';
import { alongPlane, scale, subtract, UP, ZERO } from '../../math/vector';
import { loadOf } from '../../systems/walker/handling';

/** A character with no `walker` component is this machine too, and gets the plain orbit. */
function walkerCamera(context: CameraContext): Camera {
  const { world } = context;
  const [plain, tall] = [orbitCamera(context), orbitCamera(context, true)];
  return {
    shoot: (id, request) => (world.has(id, 'walker') ? tall : plain).shoot(id, request),
    drift(id) {
      if (!world.has(id, 'walker')) return ZERO;
      const { velocity, footing, character } = world.columns;
      const own = alongPlane(subtract(getVector(velocity, id), getVector(footing.carry, id)), UP);
      return scale(own, 1 / (character.speed[id] || 1));
    },
  };
}

export const controls: CameraView & ControlsView = {
  cameras: { walker: walkerCamera },
  controls: {
    walker: {
      actions: { jump: 'Jump', use: 'Talk, pick up', fire: 'Kick, throw', slow: 'Walk', ...ZOOM },
      needs: { use: ['dialogue', 'body'], fire: ['kick', 'hands'], slow: ['walker'] },
      list: { jump: 'Jump', use: 'Talk, pick up, put down', fire: 'Kick or throw', slow: 'Walk (hold)' },
      toggle: { action: 'slow', setting: 'toggleSlow' },
      touch: [
        JUMP_BUTTON,
        {
          action: 'fire',
          label: 'Kick',
          icon: 'M5 3.5h6.5v8l7.5 3c2.5 1 2.5 5.5 0 5.5H5zM5 16.5h8',
          state: (world, id) => (loadOf(world, id) === undefined ? {} : { label: 'Throw' }),
        },
        { action: 'use', label: 'Use', icon: 'hand' },
        {
          action: 'slow',
          label: 'Walk',
          icon: 'M7.5 9c-3.5 0-3.5 8 0 8s3.5-8 0-8M7.5 21h.01M16.5 3c-3.5 0-3.5 8 0 8s3.5-8 0-8M16.5 15h.01',
        },
      ],
    },
  },
};
