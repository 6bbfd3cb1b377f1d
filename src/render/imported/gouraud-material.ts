import type { Material } from '@babylonjs/core/Materials/material';
import type { ModelMaterial } from '../../formats/models/material';
import { Constants } from '../constants';
import type { LayerContext } from '../layer';
import { ambientLight, current, hazeAt, sunlight, type Daylight } from '../materials/glsl';
import { SHINE, SPOT_FLOATS, spotlight } from '../materials/gouraud';
import type { ModelTextures } from './textures';

/** What any surface that is not metal reflects. */
const DIELECTRIC = 0.04;

/** Each is sampled only if the material has it, under the define of its name in capitals. */
const MAPS = ['albedo', 'emissive', 'specular', 'occlusion'] as const;

const eachMap = (code: (map: string) => string): string =>
  MAPS.map((map) => `#ifdef ${map.toUpperCase()}\n${code(map)}\n#endif`).join('\n');

const VARYINGS = `
varying vec4 vShade;
varying float vHaze;
#ifdef GLOWS
varying vec3 vEmitted;
#endif
#ifdef SPECULAR
varying vec3 vReflected;
#endif
${eachMap((map) => `varying vec2 ${map}Uv;`)}`;

const vertex = (daylight: Daylight, spots: number): string => `
attribute vec3 position;
attribute vec3 normal;
attribute vec2 uv;
#ifdef SECOND_UV
attribute vec2 uv2;
#endif
attribute vec4 color;
attribute vec4 baked;
attribute float sunlit;
#include<instancesDeclaration>
#include<bonesDeclaration>
uniform vec4 spots[${spots * 3}];
uniform vec3 emissiveColor;
uniform vec3 specularColor;
${eachMap((map) => `uniform mat4 ${map}Matrix;`)}
${VARYINGS}
${SHINE}

void main() {
#include<instancesVertex>
#include<bonesVertex>
  vec4 place = finalWorld * vec4(position, 1.0);
#ifdef UNLIT
  vec3 light = vec3(1.0);
#else
  vec3 facing = safeNormalize(mat3(finalWorld) * normal);
  vec3 light = baked.rgb + baked.a * ${ambientLight(daylight, 'facing')} + sunlit * ${sunlight(daylight, 'facing')};
  ${Array.from({ length: spots }, (_, slot) => spotlight(slot)).join('\n  ')}
#endif
  gl_Position = viewProjection * place;
  vHaze = ${hazeAt(daylight, 'gl_Position.w')};
  vec3 shade = light * color.rgb;
#ifdef SPECULAR
  vReflected = show(light * specularColor * (1.0 - vHaze));
#else
  shade += light * specularColor;
#endif
#ifdef GLOWS
  vEmitted = show(emissiveColor * (1.0 - vHaze));
#endif
  vShade = vec4(show(mix(shade, ${current(daylight, 'horizon')}, vHaze)), color.a);
${eachMap((map) => `  ${map}Uv = (${map}Matrix * vec4(${map.toUpperCase()}_SET, 1.0, 0.0)).xy;`)}
}`;

// These are the screen's values, which are near enough the square roots of the light.
const FRAGMENT = `
${VARYINGS}
${eachMap((map) => `uniform sampler2D ${map};`)}
uniform float alphaCutoff;
uniform float occlusionStrength;

vec3 sum(vec3 a, vec3 b) {
  return sqrt(max(a * a + b * b, 0.0));
}

void main() {
  vec4 shade = vShade;
#ifdef ALBEDO
  vec4 texel = texture2D(albedo, albedoUv);
  shade *= vec4(max(texel.rgb, vHaze), texel.a);
#endif
#ifdef SPECULAR
  shade.rgb = sum(shade.rgb, vReflected * texture2D(specular, specularUv).rgb);
#endif
#ifdef OCCLUSION
  shade.rgb *= max(1.0 - occlusionStrength * (1.0 - texture2D(occlusion, occlusionUv).r), vHaze);
#endif
#ifdef EMISSIVE
  shade.rgb = sum(shade.rgb, vEmitted * texture2D(emissive, emissiveUv).rgb);
#elif defined(GLOWS)
  shade.rgb = sum(shade.rgb, vEmitted);
#endif
#ifdef MASK
  if (shade.a < alphaCutoff) discard;
#endif
#ifndef BLEND
  shade.a = 1.0;
#endif
  gl_FragColor = shade;
}`;

/** The share of its darkness that an occlusion map keeps. It dims all the light here, and should dim only the ambient. */
const OCCLUSION_SHARE = 0.4;

/** The closest that light at the vertices comes to a glTF material: no reflections and no normal map. */
export function gouraudMaterial(
  { daylight, shaders, surfaces }: LayerContext,
  source: ModelMaterial,
  textures: ModelTextures,
): Material {
  const { alphaMode, unlit } = source;
  const lit = unlit ? undefined : source;
  const emissive = lit?.emissive ?? [0, 0, 0];
  const glows = emissive.some(Boolean);
  const all = {
    albedo: textures.make(source.colorTexture, 'color'),
    emissive: textures.make(glows ? source.emissiveTexture : undefined, 'color'),
    specular: textures.make(lit?.specular?.texture, 'color'),
    occlusion: textures.make(lit?.occlusionTexture, 'data'),
  };
  const maps = MAPS.flatMap((name) => (all[name] ? { name, texture: all[name] } : []));
  const hasSecondSet = maps.some(({ texture }) => texture.coordinatesIndex === 1);
  const material = shaders.make('model', {
    vertex: vertex(daylight, surfaces.spots.length / SPOT_FLOATS),
    fragment: FRAGMENT,
    attributes: ['position', 'normal', 'uv', 'color', 'baked', 'sunlit', ...(hasSecondSet ? ['uv2'] : [])],
    uniforms: ['world', 'spots'],
    defines: [
      alphaMode,
      ...(unlit ? ['UNLIT'] : []),
      ...(glows ? ['GLOWS'] : []),
      ...(hasSecondSet ? ['SECOND_UV'] : []),
      ...maps.flatMap(({ name, texture }) => [
        name.toUpperCase(),
        `${name.toUpperCase()}_SET ${texture.coordinatesIndex === 1 ? 'uv2' : 'uv'}`,
      ]),
    ],
    blend: alphaMode === 'BLEND' ? Constants.ALPHA_COMBINE : undefined,
  });
  // What has two sides has triangles for both.
  material.backFaceCulling = true;
  for (const { name, texture } of maps)
    material.setTexture(name, texture).setMatrix(`${name}Matrix`, texture.getTextureMatrix());
  // Such a metal has all its colour in what it reflects.
  const specular = (lit?.specular?.color ?? [0, 0, 0]).map((value) => Math.max(0, value - DIELECTRIC));
  return material
    .setArray4('spots', surfaces.spots)
    .setArray3('emissiveColor', [...emissive])
    .setArray3('specularColor', specular)
    .setFloat('alphaCutoff', source.alphaCutoff)
    .setFloat('occlusionStrength', source.occlusionStrength * OCCLUSION_SHARE);
}
