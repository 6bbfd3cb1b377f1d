import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Constants } from '../constants';
import { ambientLight, current, hazeAt, sunlight, type Daylight, type Shaders } from './glsl';
import { CUTOUT, CUTOUT_UNIFORM } from './see-through';
import { SLABS } from './slabs';
// Without these, Babylon would try to fetch the includes.
import '@babylonjs/core/Shaders/ShadersInclude/bonesDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/bonesVertex';
import '@babylonjs/core/Shaders/ShadersInclude/instancesDeclaration';
import '@babylonjs/core/Shaders/ShadersInclude/instancesVertex';

/** A spotlight is three vec4: position and 1 over its range, direction and falloff exponent, and colour. */
export const SPOT_FLOATS = 12;

export const SHINE = `
float shine(vec3 ray, vec3 facing, vec4 along, float fall) {
  float nearness = inversesqrt(max(dot(ray, ray), 1e-8));
  // Its eighth power is near enough the cosine to the power of the exponent.
  float cone = max(0.0, 1.0 - 0.125 * along.w * (1.0 - dot(ray, along.xyz) * nearness));
  cone *= cone;
  cone *= cone;
  return cone * cone * max(0.0, nearness - fall) * max(0.0, -dot(ray, facing));
}`;

// Written out for each, as with no GPU a loop costs several times as much, and a branch saves nothing.
export const spotlight = (slot: number): string => {
  const [from, along, color] = [0, 1, 2].map((row) => `spots[${3 * slot + row}]`);
  return `light += ${color}.rgb * shine(place.xyz - ${from}.xyz, facing, ${along}, ${from}.w);`;
};

// With no GPU every instruction for each pixel counts, so all the light is worked out at the vertices.
const vertex = (daylight: Daylight, spots: number): string => `
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 color;
attribute vec4 baked;
attribute float sunlit;
#include<instancesDeclaration>
#include<bonesDeclaration>
uniform vec4 spots[${spots * 3}];
varying vec3 vShade;
varying vec3 vUv;

${SHINE}

void main() {
#include<instancesVertex>
#include<bonesVertex>
  vec4 place = finalWorld * vec4(position, 1.0);
  vec3 facing = safeNormalize(mat3(finalWorld) * normal);
  vec3 light = baked.rgb + color.a + baked.a * ${ambientLight(daylight, 'facing')};
  light += sunlit * ${sunlight(daylight, 'facing')};
  ${Array.from({ length: spots }, (_, slot) => spotlight(slot)).join('\n  ')}
  gl_Position = viewProjection * place;
  float haze = ${hazeAt(daylight, 'gl_Position.w')};
  vShade = show(mix(light * color.rgb, ${current(daylight, 'horizon')}, haze));
  vUv = vec3(uv, haze);
}`;

const FRAGMENT = `
varying vec3 vShade;
varying vec3 vUv;
uniform sampler2D albedo;
${CUTOUT_UNIFORM}
${SLABS}

void main() {
#if defined(LETTERING)
  gl_FragColor = vec4(vShade, texture2D(albedo, vUv.xy).r);
#elif defined(TEXTURED)
#ifdef CUT_OUT
  if (texture2D(albedo, vUv.xy).a < 0.4) discard;
#endif
  gl_FragColor = vec4(vShade * max(texture2D(albedo, vUv.xy).rgb, vUv.z), 1.0);
#elif defined(SLABS)
  gl_FragColor = vec4(vShade * max(slabsAt(vUv.xy), vUv.z), 1.0);
#else
  gl_FragColor = vec4(vShade, 1.0);
#endif
#ifdef SEE_THROUGH
${CUTOUT}
#endif
}`;

/** `pattern` is a texture, or what `slabsUniform` gives. `spots` and `cutout` are kept by reference, so that one write reaches every material. */
export function gouraud(
  shaders: Shaders,
  daylight: Daylight,
  spots: number[],
  pattern?: BaseTexture | number[],
  cutout?: number[],
): ShaderMaterial {
  const [slabs, texture] = Array.isArray(pattern) ? [pattern] : [undefined, pattern];
  const lettering = texture?.getAlphaFromRGB ?? false;
  const material = shaders.make('gouraud', {
    vertex: vertex(daylight, spots.length / SPOT_FLOATS),
    fragment: FRAGMENT,
    attributes: ['position', 'normal', 'uv', 'color', 'baked', 'sunlit'],
    uniforms: ['world', 'spots', 'cutout', 'slabs'],
    samplers: ['albedo'],
    defines: [
      ...(texture ? ['TEXTURED'] : slabs ? ['SLABS'] : []),
      ...(lettering ? ['LETTERING'] : texture?.hasAlpha ? ['CUT_OUT'] : []),
      ...(cutout ? ['SEE_THROUGH'] : []),
    ],
    blend: lettering ? Constants.ALPHA_COMBINE : undefined,
  });
  if (texture) material.setTexture('albedo', texture);
  if (slabs) material.setArray4('slabs', slabs);
  if (cutout) material.setArray4('cutout', cutout);
  return material.setArray4('spots', spots);
}
