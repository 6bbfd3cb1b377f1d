import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Environment } from '../../ecs/registry';
import { AXES, scale } from '../../math/vector';
import { linear, mixRgb, type Rgb } from '../colors';
import type { Frame } from '../frame';
import { makeMesh } from '../geometry/to-mesh';
import type { Layer } from '../layer';
import { byHour, current, vec3, type Daylight, type Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import type { RenderPass } from '../pass';
import { CulledMesh } from '../scenery/culled-mesh';
import { canScissor, Scissor } from '../scenery/scissor';
import { OUTDOORS } from '../scenery/zones';
import { makeCelestialBodies } from './celestial';

const AROUND = 72;
const UPWARD = 40;
/** In radians above the horizon. */
const LOWEST_CLOUD = 0.02;
const INDOORS: Rgb = [0.02, 0.02, 0.03];

/** GLSL for `skyAt`: the light from a direction, clouds and stars apart. */
export function skyFunction({ sky }: Environment, daylight: Daylight): string {
  const { dawn } = daylight;
  const halo = byHour(daylight, ({ sun, towardSun }) => `${vec3(sun)} * halo(max(0.0, dot(way, ${vec3(towardSun)})))`);
  // Long before the sun is up, its side of the horizon glows.
  const glow = dawn
    ? `float east = 0.5 + 0.5 * dot(way, ${vec3(dawn.towardSun)});
       light += ${vec3(dawn.sun)} * (0.05 + 0.3 * dawn) * east * east * east * east * low * low * low;`
    : '';
  return `
// Powers are multiplied out, which with no GPU is several times as fast as pow.
float square(float x) {
  return x * x;
}

float halo(float nearSun) {
  float wide = square(square(square(nearSun)) * nearSun);
  return 0.1 * wide + ${dawn ? '0.4' : '0.9'} * square(square(square(square(wide))) * wide);
}

vec3 groundLight() {
  return ${byHour(daylight, (hour) => vec3(hour === dawn ? hour.horizon : linear(sky.ground)))};
}

vec3 skyAt(vec3 way) {
  float low = clamp(1.0 - way.y, 0.0, 1.0);
  low = square(square(low)) * sqrt(abs(low));
  vec3 light = mix(${current(daylight, 'zenith')}, ${current(daylight, 'horizon')}, low);
  light = mix(light, groundLight(), 1.0 - smoothstep(-0.12, 0.0, way.y));
  ${glow}
  return light + ${halo};
}`;
}

// Soft enough to work out at the vertices, so it costs almost nothing for each pixel.
const vertex = (look: Environment, daylight: Daylight): string => `
attribute vec3 position;
varying vec4 vSky;
varying vec4 vBillows;
varying vec3 vCloud;
${skyFunction(look, daylight)}

// Where a point is in each of two crossing waves, in turns.
vec2 billow(vec2 p) {
  return vec2(p.x * 0.27 + 0.25 * sin(p.y * 1.3), p.y * 0.33 + 0.22 * sin(p.x * 0.9 + 2.0));
}

void main() {
  float height = position.y;
  vec3 horizon = ${current(daylight, 'horizon')};
  vec3 light = mix(groundLight(), skyAt(position), smoothstep(-0.149, -0.03, height));
  vec2 plane = position.xz / (max(height, 0.0) + 0.3);
  vBillows = vec4(billow(plane * 1.3), billow(plane.yx * 1.1 + 5.0) * 3.4);
  vSky = vec4(show(light), safeSmoothstep(${LOWEST_CLOUD}, 0.2, height));
  vec3 cloud = show(max(light, ${daylight.dawn ? 'horizon * 1.1' : 'vec3(max(horizon.r, horizon.b))'}));
  vCloud = ${look.sky.clouds.toFixed(3)} * (cloud - vSky.rgb);
  // A direction has no place, so the sky stays at the far plane wherever the camera goes.
  gl_Position = (viewProjection * vec4(position, 0.0)).xyww;
  gl_Position.z *= 0.999999;
}`;

// vCloud is what a whole cloud adds.
const FRAGMENT = `
varying vec4 vSky;
varying vec4 vBillows;
varying vec3 vCloud;

void main() {
#ifdef CLEAR
  gl_FragColor = vec4(vSky.rgb, 1.0);
#else
  // The waves are shaped here, or clouds would show the mesh's corners. Parabolas stand in for sines, which cost more.
  vec4 wave = fract(vBillows) * 2.0 - 1.0;
  wave *= 1.0 - abs(wave);
  float cloud = (16.0 * wave.x * wave.y + 4.5 * wave.z * wave.w) * vSky.a;
  gl_FragColor = vec4(vSky.rgb + vCloud * smoothstep(0.25, 0.95, cloud), 1.0);
#endif
}`;

/** A dome in two parts, since there are no clouds to work out under the horizon. It ends where the ground's colour is plain. */
function makeDome(shaders: Shaders, scene: Environment, daylight: Daylight, coarse: boolean): Mesh[] {
  const [around, upward] = coarse ? [AROUND / 1.5, UPWARD / 2.5] : [AROUND * 3, UPWARD * 2];
  const pitchOf = (ring: number): number => -0.15 + (Math.PI / 2 + 0.15) * (ring / upward) ** 1.4;
  const [positions, under, over]: number[][] = [[], [], []];
  for (let ring = 0; ring <= upward; ring++) {
    const pitch = pitchOf(ring);
    const indices = pitchOf(ring + 1) < LOWEST_CLOUD ? under : over;
    for (let side = 0; side <= around; side++) {
      const yaw = (2 * Math.PI * side) / around;
      const corner =
        positions.push(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)) / 3 - 1;
      const above = corner + around + 1;
      if (ring < upward && side < around) indices.push(corner, above + 1, corner + 1, corner, above, above + 1);
    }
  }
  return [under, over].map((indices) => {
    const material = shaders.make('sky', {
      vertex: vertex(scene, daylight),
      fragment: FRAGMENT,
      defines: indices === under || scene.sky.clouds === 0 ? ['CLEAR'] : [],
      attributes: ['position'],
    });
    return Object.assign(makeMesh('sky', material.getScene(), { position: [positions, 3] }, indices), { material });
  });
}

/** All that lies beyond the level, drawn wherever the outdoors shows. */
export class Sky implements Layer {
  private readonly parts: readonly { mesh: Mesh; scissor: Scissor }[];
  private readonly dome: readonly CulledMesh[];
  private readonly ground: Rgb;

  constructor(
    private readonly shaders: Shaders,
    scene: Environment,
    private readonly daylight: Daylight,
    coarse: boolean,
  ) {
    this.ground = linear(scene.sky.ground);
    const dome = makeDome(shaders, scene, daylight, coarse);
    this.dome = dome.map((mesh) => new CulledMesh(mesh));
    const meshes = [...dome, makeCelestialBodies(shaders, scene, daylight, coarse) ?? []].flat();
    this.parts = meshes.map((mesh) => ({
      mesh: Object.assign(mesh, { alphaIndex: ORDER.sky }),
      scissor: new Scissor(mesh),
    }));
  }

  draw(frame: Frame, { sight, subject, occlusion }: RenderPass): void {
    const isVisible = !subject && (sight?.seesZone(OUTDOORS) ?? true);
    const part = canScissor(frame) ? sight?.partShowing([OUTDOORS]) : undefined;
    const { shaders, ground, daylight } = this;
    // Clearing costs far less than drawing the rest of the dome would.
    const below = shaders.shown(mixRgb(ground, daylight.dawn?.horizon ?? ground, shaders.dawn ** 2), frame.brightness);
    this.parts[0].mesh.getScene().clearColor.set(...(isVisible ? below : INDOORS), 1);
    for (const { mesh, scissor } of this.parts) [mesh.isVisible, scissor.to] = [isVisible, part];
    if (!isVisible) return;
    const axes = AXES.map((axis) => scale(axis, frame.lens.far));
    for (const each of this.dome) each.cull(occlusion, frame.cullFrom.position, axes);
  }
}
