import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Constants } from '../constants';
import type { Shaders } from '../materials/glsl';

/** GLSL that shapes a transparent polygon. One with none is a round puff, or with every corner at its middle a plain tint. */
export interface Mask {
  /** May read the attributes, and write `vTint`, `vSheen` and `vMask.y`. */
  vertex?: string;
  /** Sets `color`, premultiplied. */
  fragment: string;
}

/** A branch for each mask, on the number in `selector`. */
type Branches = (selector: string, code: (mask: Mask) => string | undefined) => string;

/** Position and strength; colour and cover; place in the mask and half size; normal and the mask's number. */
export const TRANSPARENT_ATTRIBUTES = ['place', 'tint', 'mark', 'facing'];

const VARYINGS = `
varying vec4 vTint;
varying vec4 vMark;
varying vec4 vSheen;
varying vec2 vMask;`;

const vertex = (branches: Branches): string => `
${TRANSPARENT_ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join('\n')}
uniform vec3 cameraPosition;
${VARYINGS}

void main() {
  gl_Position = viewProjection * vec4(place.xyz, 1.0);
  vTint = vec4(show(tint.rgb), tint.a) * place.w;
  vMark = mark;
  vMask = vec2(facing.w, 0.0);
  vSheen = vec4(0.0);
${branches('facing.w', (mask) => mask.vertex)}
}`;

const fragment = (branches: Branches): string => `
${VARYINGS}

void main() {
  float squared = dot(vMark.xy, vMark.xy);
  vec4 color = vTint * (1.0 - smoothstep(0.15, 1.0, squared));
${branches('vMask.x', (mask) => mask.fragment)}
  gl_FragColor = color;
}`;

/** With no GPU a pixel pays for every branch, so this knows only the `used` masks. They are numbered by `all`, from 1. */
export function transparentMaterial(shaders: Shaders, all: readonly Mask[], used: readonly Mask[]): ShaderMaterial {
  const branches: Branches = (selector, code) =>
    used
      .filter(code)
      .map((mask) => `if (abs(${selector} - ${all.indexOf(mask) + 1}.0) < 0.5) {${code(mask) ?? ''}\n}`)
      .join('\n');
  return shaders.make('transparent', {
    vertex: vertex(branches),
    fragment: fragment(branches),
    attributes: TRANSPARENT_ATTRIBUTES,
    uniforms: ['cameraPosition'],

    blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  });
}
