import { PALETTE } from '../../components/core/materials';
import { holds } from '../../ecs/condition';
import { rotate } from '../../math/quaternion';
import { addScaled, vector } from '../../math/vector';
import { linear, type Rgb } from '../../render/colors';
import type { Frame } from '../../render/frame';
import type { RenderPass } from '../../render/pass';
import { sightline } from '../../systems/cameras';
import type { World } from '../../world/world';

const RAYS = 24;
const STRIPES = [1.4, 0.6];
/** The bright line where a cone meets the floor is this long, in metres. */
const RIM = 0.3;
const [DANGER, HARMLESS] = [linear(PALETTE.danger, 1.2), linear('#5fe0d0', 0.25)];

export function coneColor({ columns: { watcher } }: World, id: number): Rgb {
  return watcher.patience[id] > 0 ? DANGER : HARMLESS;
}

export function camerasOn(world: World): number[] {
  return world.having('watcher').filter((id) => holds(world.columns.watcher.when[id], world.flags));
}

/** Shows each security camera's cone, cut short by the same walls, crates and steam that cut its sight short. */
export function drawCones({ world, poses, eyesOf }: Frame, pass: RenderPass): void {
  const { transparent } = pass;
  const { watcher } = world.columns;
  for (const id of camerasOn(world)) {
    const [apex, rotation, range] = [poses.position(id), poses.rotation(id), watcher.range[id]];
    if (id === eyesOf || !pass.sees(apex, range)) continue;
    const half = (watcher.fov[id] * Math.PI) / 360;
    const rays = Array.from({ length: RAYS }, (_, i) => {
      const angle = (2 * Math.PI * i) / RAYS;
      const way = rotate(
        rotation,
        vector(Math.sin(half) * Math.cos(angle), Math.sin(half) * Math.sin(angle), Math.cos(half)),
      );
      const reach = sightline(id, way, range, world.columns, world);
      return { reach, rim: addScaled(apex, way, Math.max(0, reach - RIM)), end: addScaled(apex, way, reach) };
    });
    const strength = watcher.patience[id] === 0 ? 0.07 : watcher.sees[id] ? 0.3 : 0.2;
    const color = coneColor(world, id);
    for (const [i, a] of rays.entries()) {
      const b = rays[(i + 1) % RAYS];
      // Stripes say danger as well as the red does. A harmless cone is plain.
      const side = watcher.patience[id] === 0 ? strength : strength * STRIPES[i % 2];
      transparent.add([apex, apex, a.rim, b.rim], [side, side, side / 4, side / 4], color, 0.3);
      // Across the edge of a shadow the rim would hang in the air.
      if (Math.abs(a.reach - b.reach) > 0.25 * a.reach) continue;
      const edge = side * (a.reach < range ? 3 : 1);
      transparent.add([a.rim, b.rim, b.end, a.end], [strength / 4, strength / 4, edge, edge], color, 0.3);
    }
  }
}
