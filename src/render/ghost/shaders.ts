import { linear } from '../colors';
import { vec3 } from '../materials/glsl';

/** A colour that means nothing else in a level. */
const MINT = vec3(linear('#5ff2d6'));
const INK = vec3(linear('#06282c'));

/** `state` is its opacity, how far its legs swing, and the time. */
export const BODY = {
  attributes: ['position', 'normal', 'color'],
  uniforms: ['placing', 'eye', 'state', 'hips'],
  vertex: `
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
uniform mat4 placing;
uniform vec3 eye;
uniform float hips;
uniform vec3 state;
varying vec3 vNormal;
varying vec3 vToEye;
varying vec2 vShade;

void main() {
  vec3 point = position;
  point.z += state.y * sign(point.x) * max(0.0, hips - point.y);
  vec4 placed = placing * vec4(point, 1.0);
  vNormal = mat3(placing) * normal;
  vToEye = eye - placed.xyz;
  vShade = vec2(sqrt(max(max(color.r, max(color.g, color.b)), 0.0)), position.y * 28.0 - state.z * 5.0);
  gl_Position = viewProjection * placed;
}`,
  fragment: `
uniform vec3 state;
varying vec3 vNormal;
varying vec3 vToEye;
varying vec2 vShade;

void main() {
  vec3 normal = safeNormalize(vNormal);
  float rim = 1.0 - abs(dot(normal, safeNormalize(vToEye)));
  rim *= rim * rim;
  float light = vShade.x * vShade.x * (0.8 + 0.35 * normal.y + 0.15 * normal.x) * (1.0 + 0.14 * sin(vShade.y));
  vec3 color = mix(${INK}, ${MINT}, min(1.0, 0.08 + 1.3 * light)) + vec3(rim * 0.8 + smoothstep(0.9, 1.0, vShade.x) * 0.5);
  gl_FragColor = vec4(show(color), state.x * (0.56 + 0.4 * rim));
}`,
};

export const MARK_KINDS = { crumb: 0, target: 1, pin: 2 } as const;

/** `spot` is a place and a radius, and `style` a kind, an opacity and a glow. A pin shows through everything. */
export const MARKS = {
  attributes: ['position', 'spot', 'style'],
  uniforms: ['across', 'upward'],
  vertex: `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 style;
uniform vec3 across;
uniform vec3 upward;
varying vec2 vPlace;
varying vec3 vStyle;

void main() {
  vPlace = position.xy * 1.3;
  vStyle = style.xyz;
  gl_Position = viewProjection * vec4(spot.xyz + (across * vPlace.x + upward * vPlace.y) * spot.w, 1.0);
  if (style.x > 1.5) gl_Position.z = -0.999 * gl_Position.w;
}`,
  fragment: `
varying vec2 vPlace;
varying vec3 vStyle;

void main() {
  vec2 side = abs(vPlace);
  float disc = length(vPlace) - 0.85;
  float sight = min(abs(disc + 0.1) - 0.08, max(min(side.x, side.y) - 0.06, abs(disc + 0.15) - 0.35));
  float pin = max(vPlace.y - 0.7, 0.87 * side.x - 0.5 * vPlace.y - 0.4);
  float edge = vStyle.x < 0.5 ? disc : vStyle.x < 1.5 ? sight : pin;
  float pixel = length(fwidth(vPlace)) * 0.5;
  // A dark keyline keeps it clear against sky and floor alike.
  vec3 color = mix(${MINT} + vec3(vStyle.z), ${INK}, safeSmoothstep(-pixel, pixel, edge));
  float keyline = vStyle.x > 0.5 && vStyle.x < 1.5 ? 0.06 : 0.22;
  gl_FragColor = vec4(show(color), vStyle.y * (1.0 - safeSmoothstep(keyline - pixel, keyline + pixel, edge)));
}`,
};
