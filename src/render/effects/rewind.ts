import { Constants } from '../constants';
import type { Frame } from '../frame';
import type { Layer } from '../layer';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { Sprites } from './sprites';

/** Times a second that a band crosses the picture. */
const ROLL = 0.55;

const VERTEX = `
attribute vec3 position;
attribute vec4 style;
varying vec2 vScreen;
varying vec3 vStyle;

void main() {
  vScreen = position.xy;
  vStyle = style.xyz;
  gl_Position = vec4(position.xy, -1.0, 1.0);
}`;

// vStyle is the strength of it all, that of the bands and lines, and how far the bands have rolled.
const FRAGMENT = `
varying vec2 vScreen;
varying vec3 vStyle;

void main() {
  float edge = min(1.0, 0.62 * dot(vScreen, vScreen));
  float line = step(0.5, fract(vScreen.y * 45.0)) * vStyle.y;
  float band = max(0.0, 1.0 - 16.0 * abs(fract(0.5 * vScreen.y - vStyle.z) - 0.5)) * line;
  vec3 color = mix(vec3(0.5, 0.4, 0.95), vec3(0.2, 0.1, 0.52), edge) + 0.5 * band;
  float cover = (0.2 + 0.56 * edge + 0.045 * line + 0.1 * band) * vStyle.x;
#ifdef LINEAR_TARGET
  // Before tone mapping, what shows through counts for more.
  color *= color;
  cover *= 1.5 - 0.5 * cover;
#endif
  gl_FragColor = vec4(color * cover, cover);
}`;

/** A violet wash with a tape's rolling bands. It is one quad that reads no texture, which costs little with no GPU. */
export class RewindLayer implements Layer {
  private readonly sprites: Sprites;

  constructor(shaders: Shaders) {
    const material = shaders.make('rewind', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', 'style'],
      blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
    });
    this.sprites = new Sprites(material, ['style'], 1, ORDER.rewind);
  }

  draw({ rewind, isOffscreen, calm, steady }: Frame): void {
    if (rewind && !isOffscreen)
      this.sprites.add(rewind.strength, calm || steady || rewind.speed === 0 ? 0 : 1, (rewind.seconds * ROLL) % 1, 0);
    this.sprites.flush();
  }
}
