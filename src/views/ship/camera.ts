import { ChaseRig, forwardOf } from '../../camera/chase';
import type { Camera, CameraContext } from '../../camera/view';
import { getVector } from '../../ecs/field';
import { length } from '../../math/vector';
import { liveEvents } from '../../world/events';

/** After a win it is seen from this many degrees off its tail, and a little from above. */
const WON_VIEW = { yaw: 22, pitch: -7 };
/** The m/s of the hit that shakes the camera most. */
const HARDEST_HIT = 35;

/** Looks where the player does under assist. Without it, follows the ship through rolls and loops. */
export function shipCamera({ world, poses, obstacles }: CameraContext): Camera {
  const rig = new ChaseRig();
  return {
    pitchRange: [-85, 85],
    cut: () => rig.cut(),
    tick() {
      for (const event of liveEvents(world.events)) {
        if (event.type === 'contact') rig.shake(event.speed / HARDEST_HIT);
        if (event.type === 'towed') rig.cut();
      }
    },
    heading: (id) => (world.columns.ship.assist[id] ? undefined : forwardOf(poses.rotation(id))),
    celebration: (id) => ({ yaw: forwardOf(poses.rotation(id)).yaw + WON_VIEW.yaw, pitch: WON_VIEW.pitch }),
    shoot(id, { view, lens, dt, shift, springy }) {
      const { ship, size, velocity } = world.columns;
      const target = {
        position: poses.position(id),
        attitude: poses.rotation(id),
        length: Math.max(size.x[id], size.y[id], size.z[id]),
        speed: length(getVector(velocity, id)),
      };
      const won = world.outcome === 'won';
      return rig.update(target, lens, obstacles.fixed, dt, {
        view: ship.assist[id] === 1 || won ? view : undefined,
        calm: !springy,
        low: won,
        shift,
      });
    },
  };
}
