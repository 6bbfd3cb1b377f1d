import { holds } from '../../ecs/condition';
import { FLASHLIGHT_BUTTON, JUMP_BUTTON, ZOOM } from '../../input/scheme';
import type { ControlsView } from '../../input/view';
import type { World } from '../../world/world';

/** Drains through the boost, and fills through the cooldown. */
function chargeOf(world: World, id: number): number {
  if (!world.has(id, 'boost')) return 1;
  const { thrust, duration, rest, cooldown } = world.columns.boost;
  if (thrust[id] > 0) return Math.min(0.99, thrust[id] / duration[id]);
  return rest[id] > 0 ? 1 - rest[id] / cooldown[id] : 1;
}

function hasMagnet(world: World, id: number): boolean {
  return world.has(id, 'magnet') && holds(world.columns.magnet.when[id], world.flags);
}

export const controls: ControlsView = {
  controls: {
    cube: {
      actions: { jump: 'Boost', magnet: 'Magnet', flashlight: 'Flashlight', ...ZOOM },
      list: { jump: 'Boost', magnet: 'Magnet (hold)', flashlight: 'Flashlight' },
      toggle: { action: 'magnet', setting: 'toggleMagnet' },
      touch: [
        { ...JUMP_BUTTON, label: 'Boost', state: (world, id) => ({ meter: chargeOf(world, id) }) },
        FLASHLIGHT_BUTTON,
        {
          action: 'magnet',
          label: 'Magnet',
          icon: 'M6 21v-.5M18 21v-.5M6 15.5V10a6 6 0 0 1 12 0v5.5',
          stroke: 4.6,
          color: 'var(--blue)',
          state: (world, id) => ({ absent: !hasMagnet(world, id) }),
        },
      ],
    },
  },
};
