import { math } from 'offcut';
import { topDownCamera } from 'offcut/views';
import type { CameraMaker } from 'offcut/views';

const overhead = topDownCamera({ aim: true, at: [0, 0, -1.4], distance: 25, pitch: -54, fov: 36 });
/** The share of the hero's way from the middle that the camera goes too. */
const FOLLOW = 0.45;

/** Watches the middle of the rink, leans after the hero, and shakes when it is bumped. */
export const camera: CameraMaker = (context) => {
  const { world, poses } = context;
  const still = overhead(context);
  let shake = 0;
  return {
    ...still,
    tick() {
      shake = world.events.some(({ type }) => type === 'bumped') ? 0.4 : shake * 0.85;
    },
    shoot(id, request) {
      const { viewpoint, lens } = still.shoot(id, request);
      const { x, z } = poses.position(id);
      // A player may have asked for no shaking.
      const jolt = request.springy ? shake * math.sin(70 * world.tick) : 0;
      const position = math.add(viewpoint.position, math.vector(x * FOLLOW + jolt, 0, z * FOLLOW));
      return { viewpoint: { ...viewpoint, position }, lens };
    },
  };
};
