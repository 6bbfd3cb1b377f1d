import { Constants } from '@babylonjs/core/Engines/constants';
import type { Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import type { Shaders } from '../materials/glsl';
import { ORDER } from '../order';
import { Sprites } from './sprites';

const VERTEX = `
attribute vec3 position;
attribute vec4 first;
attribute vec4 second;
attribute vec4 third;
attribute vec4 fourth;
attribute vec4 tint;
varying vec4 vTint;

void main() {
  vec4 corner = position.y < 0.0 ? (position.x < 0.0 ? first : second) : (position.x < 0.0 ? fourth : third);
  vTint = vec4(show(tint.rgb), tint.a) * corner.w;
  gl_Position = viewProjection * vec4(corner.xyz, 1.0);
}`;

const FRAGMENT = `
varying vec4 vTint;

void main() {
  gl_FragColor = vTint;
}`;

const MOST_VEILS = 4096;

type Four<Item> = readonly [Item, Item, Item, Item];

/** See-through quads, blended in the order they are added: glass, cameras' cones and tracers. */
export class Veils {
  private readonly sprites: Sprites;

  constructor(shaders: Shaders) {
    const attributes = ['first', 'second', 'third', 'fourth', 'tint'];
    const blend = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
    const material = shaders.make('veils', {
      vertex: VERTEX,
      fragment: FRAGMENT,
      attributes: ['position', ...attributes],
      blend,
    });
    this.sprites = new Sprites(material, attributes, MOST_VEILS, ORDER.veils);
  }

  /** Corners go round the quad, each with how strongly it shows. `cover` is 0 for pure light and 1 for a tint. */
  add(corners: Four<Vector>, strengths: Four<number>, color: Rgb, cover: number): void {
    this.sprites.add(...corners.flatMap(({ x, y, z }, i) => [x, y, z, strengths[i]]), ...color, cover);
  }

  flush(): void {
    this.sprites.flush();
  }
}
