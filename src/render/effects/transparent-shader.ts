import { Constants } from '@babylonjs/core/Engines/constants';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { vec3, type Daylight, type Shaders } from '../materials/glsl';

/** What shapes a polygon. `soft` is a round puff, which with every corner at its middle is a plain tint. */
export const MASKS = { soft: 0, hole: 1, glass: 2 } as const;
export type Mask = keyof typeof MASKS;

/** Position and strength; colour and cover; place in the mask and, for glass, its half size; normal and mask. */
export const TRANSPARENT_ATTRIBUTES = ['place', 'tint', 'mark', 'facing'];

const VARYINGS = `
varying vec4 vTint;
varying vec4 vMark;
varying vec4 vSheen;
varying vec2 vMask;`;

const vertex = ({ above, below, horizon, sun, towardSun }: Daylight): string => `
${TRANSPARENT_ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join('\n')}
uniform vec3 cameraPosition;
${VARYINGS}

void main() {
  gl_Position = viewProjection * vec4(place.xyz, 1.0);
  vTint = vec4(show(tint.rgb), tint.a) * place.w;
  vMark = mark;
  vMask = vec2(facing.w, 0.0);
  vSheen = vec4(0.0);
#ifdef GLASS
  if (facing.w < 1.5) return;

  vec3 ray = safeNormalize(place.xyz - cameraPosition);
  vec3 bounced = reflect(ray, facing.xyz);
  float glance = 1.0 - abs(dot(ray, facing.xyz));
  // Edge on, there is more glass to look through, and more of the sky in it.
  float cover = 1.0 - pow(max(1.0 - place.w, 0.001), 1.0 + 1.2 * glance * glance);
  vec3 sky = mix(${vec3(below)}, mix(${vec3(horizon)}, ${vec3(above)}, 0.5), smoothstep(-0.3, 0.2, bounced.y));
  sky += ${vec3(sun)} * pow(max(0.0, dot(bounced, ${vec3(towardSun)})), 24.0) * 2.0;
  vTint = vec4(show(tint.rgb), 1.0) * cover;
  vSheen = vec4(show(sky + tint.rgb * 0.6 + 0.05), 0.02 + 0.25 * glance * glance * glance);
  // Streaks run on from pane to pane, and slide as the eye moves.
  vMask.y = dot(place.xyz - 0.35 * cameraPosition, vec3(0.23, -0.17, 0.19));
#endif
}`;

const FRAGMENT = `
${VARYINGS}

void main() {
  float squared = dot(vMark.xy, vMark.xy);
  vec4 color = vTint * (1.0 - smoothstep(0.15, 1.0, squared));
#ifdef HOLE
  if (vMask.x > 0.5) {
    // A black pit, in a ragged ring of chipped surface, in a smudge. The polynomials are cosines of 5 and 9 turns.
    float reach = length(vMark.xy) + 1e-5;
    vec2 way = vMark.xy / reach;
    float thrice = way.y * (4.0 * way.y * way.y - 3.0);
    float ragged = 0.16 * way.x * (5.0 + way.x * way.x * (16.0 * way.x * way.x - 20.0));
    ragged += 0.1 * thrice * (4.0 * thrice * thrice - 3.0);
    float chip = 1.0 - smoothstep(0.58, 0.66, reach * (1.0 + ragged));
    color = vec4(vTint.rgb * chip * smoothstep(0.36, 0.5, reach), vTint.a);
    color *= max(chip, 0.55 * (1.0 - smoothstep(0.5, 1.0, reach)));
  }
#endif
#ifdef GLASS
  if (vMask.x > 1.5) {
    vec2 inside = (1.0 - abs(vMark.xy)) * vMark.zw;
    float edge = min(inside.x, inside.y);
    // Deeper in colour toward its frame, with a ground edge that catches the light.
    float rim = max(0.0, 1.0 - edge * 3.5);
    float bevel = clamp(4.0 - edge * 60.0, 0.0, 1.0);
    vec2 bands = clamp(vec2(5.0, 1.6) - 60.0 * abs(fract(vMask.y) - vec2(0.3, 0.45)), 0.0, 1.0);
    float sheen = vSheen.a + GLEAM * (bands.x + bands.y + 1.5 * bevel);
    color = vTint * (1.0 + rim * rim * 0.7 * (1.0 - vTint.a));
    color = mix(color, vec4(vSheen.rgb, 1.0), sheen);
  }
#endif
  gl_FragColor = color;
}`;

/** With no GPU a pixel pays for every branch, so this knows only `masks`, and `soft`. */
export function transparentMaterial(shaders: Shaders, daylight: Daylight, masks: readonly Mask[]): ShaderMaterial {
  return shaders.make('transparent', {
    vertex: vertex(daylight),
    fragment: `#ifdef LINEAR_TARGET\n#define GLEAM 0.12\n#else\n#define GLEAM 0.14\n#endif\n${FRAGMENT}`,
    attributes: TRANSPARENT_ATTRIBUTES,
    uniforms: ['cameraPosition'],
    defines: masks.map((mask) => mask.toUpperCase()),
    blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  });
}
