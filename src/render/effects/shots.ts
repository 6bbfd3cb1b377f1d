import { Constants } from '@babylonjs/core/Engines/constants';
import { rotate } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { addScaled, cross, distance, mix, normalize, subtract, vector, type Vector } from '../../math/vector';
import { linear } from '../colors';
import type { Frame } from '../frame';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import type { Easel } from '../props/easel';
import { MUZZLE } from '../props/gun';
import { Sprites } from './sprites';
import type { Veils } from './veils';

const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 across;
attribute vec4 upward;
varying vec4 vHole;
varying vec3 vChip;

void main() {
  vHole = vec4(position.xy, spot.w, across.w);
  vChip = show(vec3(upward.w));
  gl_Position = viewProjection * vec4(spot.xyz + across.xyz * position.x + upward.xyz * position.y, 1.0);
}`;

// The mask: a black pit, in a ragged ring of chipped surface, in a smudge.
const FRAGMENT = `
varying vec4 vHole;
varying vec3 vChip;

void main() {
  float angle = atan(vHole.y, vHole.x) + vHole.w;
  float reach = length(vHole.xy);
  float ragged = reach * (1.0 + 0.16 * sin(angle * 5.0) + 0.1 * sin(angle * 9.0 + vHole.w));
  float chip = smoothstep(0.66, 0.58, ragged);
  float mask = max(chip, 0.55 * smoothstep(1.0, 0.5, reach));
  gl_FragColor = vec4(vChip * chip * smoothstep(0.36, 0.5, reach), mask * vHole.z);
}`;

const MOST_HOLES = 512;
/** Off the surface, in metres: clear of the paint and bands that lie on it. */
const LIFT = 0.022;
const TRACER = linear('#ffd27a', 3);

/** Bullet holes. They write no depth and are drawn oldest first, so that two which overlap cannot flicker. */
export class Holes {
  private readonly sprites: Sprites;

  constructor(shaders: Shaders) {
    const attributes = ['spot', 'across', 'upward'];
    const material = shaders.make('holes', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      blend: Constants.ALPHA_COMBINE,
    });
    material.zOffset = -2;
    this.sprites = new Sprites(material, attributes, MOST_HOLES, ORDER.blobs);
  }

  draw({ world, poses }: Frame, easel: Easel): void {
    const { size, fade } = world.columns;
    for (const id of world.having('decal').slice(-MOST_HOLES)) {
      const turned = poses.rotation(id);
      const { x, y, z } = addScaled(poses.position(id), rotate(turned, vector(0, 0, 1)), LIFT);
      if (!easel.sees({ x, y, z }, size.x[id])) continue;
      const [u, v] = [rotate(turned, vector(size.x[id] / 2, 0, 0)), rotate(turned, vector(0, size.y[id] / 2, 0))];
      const opacity = smoothstep(0, 0.6, fade.opacity[id]);
      this.sprites.add(x, y, z, opacity, u.x, u.y, u.z, world.serialOf(id) % 7, v.x, v.y, v.z, 0.22);
    }
    this.sprites.flush();
  }
}

/** A shot leaves the eye, but its tracer is drawn from the muzzle, and its tail runs after it. */
export function drawTracers({ world, poses, viewpoint }: Frame, veils: Veils): void {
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
    veils.add([a, b, c, d], [left * 0.4, left * 0.4, left, left], TRACER, 0.5);
  }
}
