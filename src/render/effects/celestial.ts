import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Environment } from '../../ecs/registry';
import { Random } from '../../math/random';
import { toTriple, vector, type Vector } from '../../math/vector';
import { Constants } from '../constants';
import { CORNERS } from '../geometry/rectangle';
import { makeMesh } from '../geometry/to-mesh';
import type { Daylight, Shaders } from '../materials/glsl';

/** With no GPU, the second count saves a millisecond a frame. */
const STARS = { fine: 1100, coarse: 500 };
const KINDS = { star: 0, moon: 1, sun: 2 } as const;
/** Radii, as slopes. */
const RADII = { star: 0.0024, moon: 0.054, sun: 0.087 } as const;

// `disc` is a corner of the quad, the disc's radius and its kind. The length of `position` is its brightness.
const VERTEX = `
attribute vec3 position;
attribute vec4 disc;
varying vec4 vPlace;
varying vec4 vGlow;

void main() {
  float isSun = step(1.5, disc.w);
  float isStar = step(disc.w, 0.5);
  // The sun comes up from under the horizon in the last of the dawn, and the stars go before the moon does.
  vec3 way = safeNormalize(safeNormalize(position) - vec3(0.0, isSun * (0.3 - 0.3 * dawn), 0.0));
  vec3 across = safeNormalize(vec3(way.z, 0.0, 1e-4 - way.x));
  way += (across * disc.x + cross(way, across) * disc.y) * disc.z;
  float night = length(position) * max(0.0, 1.0 - (1.0 + 0.5 * isStar) * dawn);
  vGlow = mix(vec4(mix(vec3(0.9, 0.92, 0.85), vec3(1.0), isStar) * night, 0.0), vec4(show(vec3(3.6, 2.3, 0.8)), 1.0), isSun);
  vPlace = vec4(disc.xy, mix(0.92, 0.2, isStar), way.y);
  gl_Position = (viewProjection * vec4(way, 0.0)).xyww;
  gl_Position.z *= 0.999998;
}`;

const FRAGMENT = `
varying vec4 vPlace;
varying vec4 vGlow;

void main() {
  gl_FragColor = vGlow * (1.0 - safeSmoothstep(vPlace.z, 1.0, length(vPlace.xy))) * smoothstep(-0.005, 0.03, vPlace.w);
}`;

/** The stars, the moon and the rising sun, if the level has any. As quads, they cost the rest of the sky nothing. */
export function makeCelestialBodies(
  shaders: Shaders,
  { sky }: Environment,
  daylight: Daylight,
  coarse: boolean,
): Mesh | undefined {
  const [positions, discs, indices]: number[][] = [[], [], []];
  const add = (kind: keyof typeof KINDS, way: Vector, brightness: number): void => {
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
    for (const [u, v] of CORNERS) {
      positions.push(...toTriple(way).map((along) => along * brightness));
      discs.push(u, v, RADII[kind], KINDS[kind]);
    }
  };
  const random = new Random(1);
  for (let i = 0; i < (sky.stars > 0 ? STARS[coarse ? 'coarse' : 'fine'] : 0); i++) {
    const [height, turn] = [random.between(0.04, 1), random.between(0, 2 * Math.PI)];
    const out = Math.sqrt(1 - height * height);
    const brightness = sky.stars * (0.12 + 0.88 * random.next() ** 2) * Math.min(1, height / 0.2);
    add('star', vector(out * Math.sin(turn), height, out * Math.cos(turn)), brightness);
  }
  if (sky.stars > 0) add('moon', daylight.towardSun, 1);
  if (daylight.dawn) add('sun', daylight.dawn.towardSun, 1);
  if (indices.length === 0) return undefined;
  const material = shaders.make('heavens', {
    vertex: VERTEX,
    fragment: FRAGMENT,
    attributes: ['position', 'disc'],
    blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  });
  const mesh = makeMesh('heavens', material.getScene(), { position: [positions, 3], disc: [discs, 4] }, indices);
  mesh.material = material;
  return mesh;
}
