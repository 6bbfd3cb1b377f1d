import { fromAngles, multiply, rotate } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { addScaled, cross, distance, mix, normalize, subtract, vector, type Vector } from '../../math/vector';
import { linear } from '../../render/colors';
import { spread } from '../../render/effects/transparent-batch';
import type { Mask } from '../../render/effects/transparent-shader';
import type { Frame } from '../../render/frame';
import type { RenderPass } from '../../render/pass';
import { MUZZLE } from './gun-layer';

const MOST_HOLES = 512;
/** Off the surface, in metres: clear of the paint and bands that lie on it. */
const LIFT = 0.022;
/** And this share of the way to the eye, since depth is coarser far off. */
const NUDGE = 0.001;
const CHIP = [0.22, 0.22, 0.22] as const;
const TRACER = linear('#ffd27a', 3);

export const HOLE: Mask = {
  fragment: `
  // A black pit, in a ragged ring of chipped surface, in a smudge. The polynomials are cosines of 5 and 9 turns.
  float reach = length(vMark.xy) + 1e-5;
  vec2 way = vMark.xy / reach;
  float thrice = way.y * (4.0 * way.y * way.y - 3.0);
  float ragged = 0.16 * way.x * (5.0 + way.x * way.x * (16.0 * way.x * way.x - 20.0));
  ragged += 0.1 * thrice * (4.0 * thrice * thrice - 3.0);
  float chip = 1.0 - smoothstep(0.58, 0.66, reach * (1.0 + ragged));
  color = vec4(vTint.rgb * chip * smoothstep(0.36, 0.5, reach), vTint.a);
  color *= max(chip, 0.55 * (1.0 - smoothstep(0.5, 1.0, reach)));`,
};

/** Bullet holes. They write no depth and are drawn oldest first, so that two which overlap cannot flicker. */
export function drawHoles({ world, poses, viewpoint }: Frame, pass: RenderPass): void {
  const { size, fade } = world.columns;
  for (const id of world.having('decal').slice(-MOST_HOLES)) {
    // Each is turned its own way, so that no two look alike.
    const turned = multiply(poses.rotation(id), fromAngles(0, 0, world.serialOf(id) * 57));
    const centre = addScaled(poses.position(id), rotate(turned, vector(0, 0, 1)), LIFT);
    if (!pass.sees(centre, size.x[id])) continue;
    const [u, v] = [rotate(turned, vector(size.x[id] / 2, 0, 0)), rotate(turned, vector(0, size.y[id] / 2, 0))];
    const corners = spread(
      { centre: mix(centre, viewpoint.position, NUDGE), u, v },
      smoothstep(0, 0.6, fade.opacity[id]),
    );
    pass.transparent.addPolygon({ corners, centre, mask: HOLE, color: CHIP, cover: 1 });
  }
}

/** A shot leaves the eye, but its tracer is drawn from the muzzle, and its tail runs after it. */
export function drawTracers({ world, poses, viewpoint }: Frame, { transparent }: RenderPass): void {
  const { size, fade } = world.columns;
  for (const id of world.having('streak')) {
    const [centre, turned, half] = [poses.position(id), poses.rotation(id), size.z[id] / 2];
    const at = (local: Vector): Vector => addScaled(centre, rotate(turned, local), 1);
    const head = at(vector(0, 0, half));
    const left = fade.opacity[id];
    const tail = mix(at(vector(MUZZLE.x, MUZZLE.y, MUZZLE.z - half)), head, (1 - left) ** 3 * 0.6);
    const edges = (end: Vector): [Vector, Vector] => {
      const side = normalize(cross(subtract(head, tail), subtract(end, viewpoint.position)));
      // Never much thinner than a pixel or two, however far off.
      const width =
        Math.min(size.x[id] / 2, distance(end, viewpoint.position) * 0.006) +
        distance(end, viewpoint.position) * 0.0015;
      return [addScaled(end, side, -width), addScaled(end, side, width)];
    };
    const [[a, b], [d, c]] = [edges(tail), edges(head)];
    transparent.add([a, b, c, d], [left * 0.4, left * 0.4, left, left], TRACER, 0.5);
  }
}
