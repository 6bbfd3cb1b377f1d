import type { Material } from '@babylonjs/core/Materials/material';
import { boxOf } from '../../components/core/solid';
import type { Ids } from '../../ecs/registry';
import { rotate } from '../../math/quaternion';
import { addScaled, scale, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { dim } from '../colors';
import { Constants } from '../constants';
import type { Frame } from '../frame';
import type { Layer } from '../layer';
import type { Daylight, Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import type { RenderPass } from '../pass';
import { litSpots, type Spot } from '../spots';
import { Sprites } from './sprites';

// A shaft of lit air is one quad that turns about its axis to face the camera.
const VERTEX = `
attribute vec3 position;
attribute vec4 start;
attribute vec4 finish;
attribute vec4 tint;
uniform vec3 cameraPosition;
varying vec4 vShaft;
varying vec3 vTint;

void main() {
  float along = position.y * 0.5 + 0.5;
  vec4 centre = mix(start, finish, along);
  vec3 axis = safeNormalize(finish.xyz - start.xyz);
  vec3 side = cross(axis, safeNormalize(cameraPosition - mix(start.xyz, finish.xyz, 0.5)));
  // Seen end on, the quad has no width to show, so it fades.
  float broadside = length(side);
  vec3 place = centre.xyz + side / max(broadside, 1e-4) * position.x * centre.w;
  gl_Position = viewProjection * vec4(place, 1.0);
  vShaft = vec4(position.x * centre.w, centre.w, along, gl_Position.w);
  vTint = tint.rgb * smoothstep(0.1, 0.5, broadside);
}`;

const FRAGMENT = `
varying vec4 vShaft;
varying vec3 vTint;

void main() {
  float across = vShaft.x / vShaft.y;
  float edge = 1.0 - across * across;
  float fading = (1.0 - vShaft.z) * smoothstep(0.0, 0.06, vShaft.z) * smoothstep(0.5, 4.0, vShaft.w);
  gl_FragColor = vec4(vTint * edge * edge * fading, 0.0);
}`;

const MOST_SHAFTS = 256;
/** The share of a light's colour that the air gives back. */
const CONE_HAZE = 0.1;
const SUN_HAZE = 0.022;
/** Where in an opening its rays start, as shares of its width and height. */
const RAYS = [
  [-0.62, 0.45],
  [0.05, -0.3],
  [0.62, 0.2],
];

interface Shaft {
  from: Vector;
  length: number;
  radius: number;
}

/** Light made visible in the air: spotlight cones, and sunbeams from windows. */
export class Haze implements Layer {
  private readonly sprites: Sprites;
  private sunbeams: { ids: Ids; shafts: Shaft[] } | undefined;

  constructor(
    shaders: Shaders,
    private readonly daylight: Daylight,
    private readonly showsSunbeams: boolean,
  ) {
    const attributes = ['start', 'finish', 'tint'];
    const material: Material = shaders.make('haze', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      uniforms: ['cameraPosition'],
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    });
    this.sprites = new Sprites(material, attributes, MOST_SHAFTS, ORDER.haze);
  }

  draw(frame: Frame, pass: RenderPass): void {
    const add = (from: Vector, way: Vector, length: number, radii: [number, number], color: Spot['color']): void => {
      const to = addScaled(from, way, length);
      if (!pass.sees(addScaled(from, way, length / 2), length / 2 + radii[1])) return;
      this.sprites.add(from.x, from.y, from.z, radii[0], to.x, to.y, to.z, radii[1], ...color, 0);
    };
    for (const { position, direction, color, angle, range } of litSpots(frame)) {
      const length = range * 0.55;
      add(position, direction, length, [0.3, length * Math.tan((angle * Math.PI) / 360)], dim(color, CONE_HAZE));
    }
    const down = scale(this.daylight.towardSun, -1);
    for (const { from, length, radius } of this.showsSunbeams ? this.sunbeamsIn(frame.world) : [])
      add(from, down, length, [radius, radius * 1.15], dim(this.daylight.sun, SUN_HAZE));
    this.sprites.flush();
  }

  private sunbeamsIn(world: World): Shaft[] {
    const ids = world.having('sunbeam');
    if (this.sunbeams?.ids !== ids) this.sunbeams = { ids, shafts: ids.flatMap((id) => raysOf(world, id)) };
    return this.sunbeams.shafts;
  }
}

function raysOf(world: World, id: number): Shaft[] {
  const { centre, rotation, half } = boxOf(world.columns, id);
  const length = world.columns.sunbeam.length[id];
  const radius = [half.x, half.y, half.z].sort((a, b) => a - b)[1] * 0.5;
  return RAYS.map(([across, up]) => ({
    from: addScaled(
      centre,
      rotate(rotation, vector(half.x * across, half.y * up, half.z * (half.y < 0.5 ? up : across))),
      1,
    ),
    length,
    radius,
  }));
}
