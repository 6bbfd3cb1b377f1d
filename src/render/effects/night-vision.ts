import { Constants } from '../constants';
import type { Frame } from '../frame';
import type { Layer } from '../layer';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { playerLight } from '../spots';
import { Sprites } from './sprites';

const VERTEX = `
attribute vec3 position;
attribute vec4 tint;
varying vec2 vScreen;
varying vec3 vTint;

void main() {
  vScreen = position.xy;
  vTint = tint.rgb;
  gl_Position = vec4(position.xy, -1.0, 1.0);
}`;

const FRAGMENT = `
varying vec2 vScreen;
varying vec3 vTint;

void main() {
  float lines = 0.9 + 0.1 * step(0.5, fract(gl_FragCoord.y * 0.25));
  gl_FragColor = vec4(vTint * lines * (1.0 - smoothstep(0.5, 1.9, dot(vScreen, vScreen))), 1.0);
}`;

/** Night vision's green, which multiplies the whole picture. A wide light from the eye does the brightening. */
export class NightVisionLayer implements Layer {
  private readonly sprites: Sprites;

  constructor(
    shaders: Shaders,
    private readonly linearTarget: boolean,
  ) {
    const material = shaders.make('nightVision', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', 'tint'],
      blend: Constants.ALPHA_MULTIPLY,
    });
    this.sprites = new Sprites(material, ['tint'], 1, ORDER.nightVision);
  }

  draw({ world, eyesOf }: Frame): void {
    const [red, blue] = [0.42, 0.5].map((share) => (this.linearTarget ? share ** 2.2 : share));
    if (playerLight(world) === 'night-vision' && eyesOf === world.localPlayer) this.sprites.add(red, 1, blue, 0);
    this.sprites.flush();
  }
}
