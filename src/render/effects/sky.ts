import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene as LevelScene } from '../../levels/scene';
import { linear } from '../colors';
import { makeMesh } from '../geometry/to-mesh';
import { vec3, type Daylight, type Shaders } from '../materials/glsl';
import { ORDER } from '../order';

const AROUND = 72;
const UPWARD = 40;

// Soft enough to work out at the vertices, so it costs almost nothing for each pixel.
const vertex = ({ sky }: LevelScene, { towardSun, sun }: Daylight): string => `
attribute vec3 position;
varying vec4 vSky;
varying vec3 vCloud;
varying vec3 vWay;

float billow(vec2 p) {
  return sin(p.x * 1.7 + 1.6 * sin(p.y * 1.3)) * sin(p.y * 2.1 + 1.4 * sin(p.x * 0.9 + 2.0));
}

void main() {
  float height = position.y;
  vec3 horizon = ${vec3(linear(sky.horizon))};
  vec3 light = mix(horizon, ${vec3(linear(sky.zenith))}, 1.0 - pow(1.0 - max(height, 0.0), 4.5));
  light = mix(light, ${vec3(linear(sky.ground))}, smoothstep(0.0, -0.12, height));
  float nearSun = max(0.0, dot(position, ${vec3(towardSun)}));
  light += ${vec3(sun)} * (0.1 * pow(nearSun, 10.0) + 0.9 * pow(nearSun, 180.0));
  vec2 plane = position.xz / (max(height, 0.0) + 0.3);
  float cloud = (billow(plane * 1.3) + 0.45 * billow(plane * 3.1 + 5.0)) * smoothstep(0.02, 0.16, height);
  vWay = position;
  vSky = vec4(show(light), cloud);
  vCloud = show(max(light, vec3(max(horizon.r, horizon.b))));
  // A direction has no place, so the sky stays at the far plane wherever the camera goes.
  gl_Position = (viewProjection * vec4(position, 0.0)).xyww;
  gl_Position.z *= 0.999999;
}`;

const fragment = ({ sky }: LevelScene, { towardSun }: Daylight): string => `
varying vec4 vSky;
varying vec3 vCloud;
varying vec3 vWay;

void main() {
  vec3 light = vSky.rgb;
#ifdef STARS
  vec3 way = normalize(vWay);
  vec3 cell = floor(way * 90.0);
  float chance = fract(sin(dot(cell, vec3(1.731, 9.157, 4.113))) * 437.58);
  float star = smoothstep(0.2, 0.05, length(way * 90.0 - cell - 0.5)) * smoothstep(0.85, 1.0, chance);
  light += ${sky.stars.toFixed(3)} * star * smoothstep(0.02, 0.2, way.y);
  light += vec3(0.9, 0.92, 0.85) * smoothstep(0.9985, 0.9986, dot(way, ${vec3(towardSun)}));
#endif
  gl_FragColor = vec4(mix(light, vCloud, ${sky.clouds.toFixed(3)} * smoothstep(0.4, 0.85, vSky.a)), 1.0);
}`;

export function makeSky(shaders: Shaders, scene: LevelScene, daylight: Daylight, coarse: boolean): Mesh {
  const [around, upward] = coarse ? [AROUND / 3, UPWARD / 4] : [AROUND * 2, UPWARD * 2];
  const positions: number[] = [];
  const indices: number[] = [];
  for (let ring = 0; ring <= upward; ring++) {
    // One ring closes the bottom; the rest start just under the horizon.
    const pitch = ring === 0 ? -Math.PI / 2 : -0.15 + (Math.PI / 2 + 0.15) * ((ring - 1) / (upward - 1)) ** 1.4;
    for (let side = 0; side <= around; side++) {
      const yaw = (2 * Math.PI * side) / around;
      const corner =
        positions.push(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)) / 3 - 1;
      const above = corner + around + 1;
      if (ring < upward && side < around) indices.push(corner, above + 1, corner + 1, corner, above, above + 1);
    }
  }
  const material = shaders.make('sky', {
    vertex: vertex(scene, daylight),
    fragment: fragment(scene, daylight),
    defines: scene.sky.stars > 0 ? ['STARS'] : [],
    attributes: ['position'],
  });
  const mesh = makeMesh('sky', material.getScene(), { position: [positions, 3] }, indices);
  mesh.material = material;
  mesh.alphaIndex = ORDER.sky;
  return mesh;
}
