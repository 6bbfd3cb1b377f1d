import { Constants } from '@babylonjs/core/Engines/constants';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
// Without these, Babylon would try to fetch the includes.
import '@babylonjs/core/Shaders/ShadersInclude/bonesDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/bonesVertex';
import '@babylonjs/core/Shaders/ShadersInclude/instancesDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/instancesVertex';
import { LIVE_SPOTS } from '../presets';
import { ambientLight, current, hazeAt, sunlight, type Daylight, type Shaders } from './glsl';
import { PEEP, PEEPHOLE } from './see-through';

/** Spotlights as three vec4 each: position and range, direction and falloff exponent, colour and whether it is on. */
export const SPOT_COUNT = LIVE_SPOTS + 1;
export const SPOT_FLOATS = 12;

// With no GPU every instruction for each pixel counts, so all the light is worked out at the vertices.
const vertex = (daylight: Daylight): string => `
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;
attribute vec4 baked;
attribute float sunlit;
#include<instancesDeclaration>
#include<bonesDeclaration>
uniform vec4 spots[${SPOT_COUNT * 3}];
varying vec3 vShade;
#ifdef TEXTURED
varying vec3 vUv;
#endif

void main() {
#include<instancesVertex>
#include<bonesVertex>
  vec4 place = finalWorld * vec4(position, 1.0);
  vec3 facing = normalize(mat3(finalWorld) * normal);
  vec3 light = baked.rgb + color.a + baked.a * ${ambientLight(daylight, 'facing')};
  light += sunlit * ${sunlight(daylight, 'facing')};
  for (int i = 0; i < ${SPOT_COUNT * 3}; i += 3) {
    if (spots[i + 2].a == 0.0) continue;
    vec3 ray = place.xyz - spots[i].xyz;
    float distance = length(ray) + 1e-4;
    float cone = pow(max(1e-4, dot(ray, spots[i + 1].xyz) / distance), spots[i + 1].w);
    light += spots[i + 2].rgb * cone * max(0.0, 1.0 - distance / spots[i].w) * max(0.0, -dot(ray, facing) / distance);
  }
  gl_Position = viewProjection * place;
  float haze = ${hazeAt(daylight, 'gl_Position.w')};
  vShade = show(mix(light * color.rgb, ${current(daylight, 'horizon')}, haze));
#ifdef TEXTURED
  vUv = vec3(uv, haze);
#endif
}`;

const FRAGMENT = `
varying vec3 vShade;
#ifdef TEXTURED
varying vec3 vUv;
uniform sampler2D albedo;
#endif
${PEEPHOLE}

void main() {
#if defined(LETTERING)
  gl_FragColor = vec4(vShade, texture2D(albedo, vUv.xy).r);
#elif defined(TEXTURED)
#ifdef CUT_OUT
  if (texture2D(albedo, vUv.xy).a < 0.4) discard;
#endif
  gl_FragColor = vec4(vShade * max(texture2D(albedo, vUv.xy).rgb, vUv.z), 1.0);
#else
  gl_FragColor = vec4(vShade, 1.0);
#endif
#ifdef SEE_THROUGH
${PEEP}
#endif
}`;

/** `spots` and `peephole` are kept by reference, so that one write reaches every material. */
export function gouraud(
  shaders: Shaders,
  daylight: Daylight,
  spots: number[],
  texture?: BaseTexture,
  peephole?: number[],
): ShaderMaterial {
  const lettering = texture?.getAlphaFromRGB ?? false;
  const material = shaders.make('gouraud', {
    vertex: vertex(daylight),
    fragment: FRAGMENT,
    attributes: ['position', 'normal', 'uv', 'color', 'baked', 'sunlit'],
    uniforms: ['world', 'spots', 'peephole'],
    samplers: ['albedo'],
    defines: [
      ...(texture ? ['TEXTURED'] : []),
      ...(lettering ? ['LETTERING'] : texture?.hasAlpha ? ['CUT_OUT'] : []),
      ...(peephole ? ['SEE_THROUGH'] : []),
    ],
    blend: lettering ? Constants.ALPHA_COMBINE : undefined,
  });
  if (texture) material.setTexture('albedo', texture);
  if (peephole) material.setArray4('peephole', peephole);
  return material.setArray4('spots', spots);
}
