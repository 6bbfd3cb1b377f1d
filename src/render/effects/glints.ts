import { Constants } from '@babylonjs/core/Engines/constants';
import type { Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { Sprites } from './sprites';

const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 smear;
attribute vec4 tint;
uniform mat4 view;
uniform mat4 projection;
varying vec2 vCorner;
varying vec4 vTint;

void main() {
  vec4 centre = view * vec4(spot.xyz, 1.0);
  vec2 along = (mat3(view) * smear.xyz).xy;
  float stretch = length(along);
  along = stretch > 1e-4 ? along / stretch : vec2(1.0, 0.0);
  centre.xy += along * position.x * (spot.w + stretch) + vec2(-along.y, along.x) * position.y * spot.w;
  vCorner = position.xy;
  // One that drifts up to the camera thins out instead of filling the screen.
  vTint = vec4(show(tint.rgb), smear.w) * tint.a * smoothstep(0.8, 3.0, -centre.z);
  gl_Position = projection * centre;
}`;

const FRAGMENT = `
varying vec2 vCorner;
varying vec4 vTint;

void main() {
  gl_FragColor = vTint * smoothstep(1.0, 0.15, dot(vCorner, vCorner));
}`;

/** Soft spots that face the camera, all in one draw. */
export class Glints {
  private readonly sprites: Sprites;

  constructor(shaders: Shaders, capacity: number) {
    const attributes = ['spot', 'smear', 'tint'];
    const material = shaders.make('particles', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      uniforms: ['view', 'projection'],
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    });
    this.sprites = new Sprites(material, attributes, capacity, ORDER.particles);
  }

  /** It is drawn out by `smear` each way. `cover` is 0 for pure light and 1 for a tint. */
  add({ x, y, z }: Vector, radius: number, smear: Vector, color: Rgb, strength: number, cover = 0): void {
    this.sprites.add(x, y, z, radius, smear.x, smear.y, smear.z, cover, color[0], color[1], color[2], strength);
  }

  flush(): void {
    this.sprites.flush();
  }
}
