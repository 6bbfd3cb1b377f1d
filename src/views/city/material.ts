import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { PATTERNS } from '../../generators/city/paints';
import type { Task } from '../../math/task';
import { Constants } from '../../render/constants';
import { skyFunction } from '../../render/effects/sky';
import type { LayerContext } from '../../render/layer';
import { ambientLight, hazeAt, sunlight } from '../../render/materials/glsl';
import { GLOW_RANGE } from './geometry';
import { paintPattern } from './patterns';

/** Street lamps light the walls up to this height, in metres. */
const LAMP_REACH = 30;

const VARYINGS = `
varying vec4 vLit;
varying vec4 vStreet;
varying vec4 vHaze;
varying vec3 vUv;
#ifdef LINEAR_TARGET
varying vec3 vPlace;
varying vec4 vNormal;
#endif`;

/** How dark the level is, from 0 to 1, which is how much its lamps show. */
export function darkness({ daylight }: LayerContext): string {
  return `clamp(1.25 - 1.9 * (${ambientLight(daylight, 'vec3(0.0, 1.0, 0.0)')}).g, 0.12, 1.0)`;
}

const vertex = (context: LayerContext): string => `
attribute vec3 position;
attribute vec2 uv;
attribute vec4 facing;
attribute vec4 paint;
attribute vec4 street;
uniform vec3 eye;
uniform float streetLevel;
${VARYINGS}
${skyFunction(context.look, context.daylight)}

void main() {
  vec3 normal = (facing.xyz * 255.0 - 128.0) / 127.0;
  vec3 albedo = paint.rgb * paint.rgb * (0.75 + 0.25 * paint.rgb);
  float height = position.y - streetLevel;
  float lamps = ${darkness(context)};
  float glow = paint.a * ${GLOW_RANGE.toFixed(1)};
  // Floodlights fade with the night and favour some walls, which keeps a landmark's shape. Neon does neither.
  glow *= glow > 1.0 ? 1.0 : (0.3 + 0.7 * lamps) * (0.9 + 0.3 * normal.x - 0.18 * normal.z - 0.25 * normal.y);
#ifndef LINEAR_TARGET
  glow = min(glow, 1.1);
#endif
  // There are no shadows. Instead the streets get less of the sky and the sun than the roofs do.
  float open = clamp(0.55 + height / 70.0 + 0.3 * normal.y, 0.5, 1.0);
  vec3 light = open * (${ambientLight(context.daylight, 'normal')} + open * ${sunlight(context.daylight, 'normal')});
  gl_Position = viewProjection * vec4(position, 1.0);
  float low = 1.0 - height / ${LAMP_REACH.toFixed(1)};
  vLit = vec4(albedo * (light + glow), low);
  vStreet = vec4(albedo * street.rgb * street.rgb * lamps * (0.62 - 0.34 * normal.y), lamps);
  vec3 way = safeNormalize(position - eye);
  vHaze = vec4(show(skyAt(vec3(way.x, max(way.y, 0.0), way.z))), ${hazeAt(context.daylight, 'gl_Position.w')});
  // Thinner than other levels' haze, so that landmarks show across the town.
  vHaze.a *= 0.35 + 0.65 * vHaze.a;
  vUv = vec3(uv, street.a * 255.0);
#ifndef LINEAR_TARGET
  vLit.rgb *= exposure;
  vStreet *= exposure * vec4(1.0, 1.0, 1.0, 1.25);
#else
  vPlace = position - eye;
  vNormal = vec4(normal, ${(['offices', 'curtain', 'water', 'homes'] as const).map((each) => `step(abs(vUv.z - ${PATTERNS.indexOf(each)}.0), 0.5)`).join(' + ')});
#endif
}`;

const fragment = (context: LayerContext): string => `
precision highp sampler2DArray;
uniform sampler2DArray patterns;
${VARYINGS}
#ifdef LINEAR_TARGET
${skyFunction(context.look, context.daylight)}
#endif

void main() {
  vec4 pattern = texture(patterns, vUv);
  float low = clamp(vLit.a, 0.0, 1.0);
  vec3 light = (vLit.rgb + vStreet.rgb * (low * low)) * pattern.a;
#ifdef LINEAR_TARGET
  vec3 way = safeNormalize(vPlace);
  float glance = max(0.0, 1.0 - abs(dot(way, vNormal.xyz)));
  vec3 mirrored = reflect(way, safeNormalize(vNormal.xyz + vec3(0.3 * (pattern.a - 0.5) * vNormal.y, 0.0, 0.0)));
  mirrored.y = abs(mirrored.y);
  light += skyAt(mirrored) * vNormal.a * (1.0 - smoothstep(0.3, 0.85, pattern.a)) * (0.14 + 0.6 * glance * glance * glance);
  light += pattern.rgb * pattern.rgb * pattern.rgb * vStreet.a * 2.3;
  gl_FragColor = vec4(mix(light, vHaze.rgb, vHaze.a), 1.0);
#else
  // A square root is near enough to the screen's curve, and is one instruction.
  light = sqrt(max(light + pattern.rgb * pattern.rgb * vStreet.a, 0.0));
  gl_FragColor = vec4(mix(light, vHaze.rgb, vHaze.a), 1.0);
#endif
}`;

/** The one material of every solid face. Its windows are mipmapped, so they blur with distance and never shimmer. */
export function* makeCityMaterial(context: LayerContext): Task<ShaderMaterial> {
  const { scene, preset, shaders } = context;
  const size = preset.textureSize;
  const layer = size * size * 4;
  const bytes = new Uint8Array(layer * PATTERNS.length);
  for (const [i, pattern] of PATTERNS.entries()) {
    paintPattern(pattern, size, bytes.subarray(i * layer, (i + 1) * layer));
    yield (i + 1) / PATTERNS.length;
  }
  const sampling = preset.post ? Texture.TRILINEAR_SAMPLINGMODE : Texture.LINEAR_LINEAR_MIPNEAREST;
  const format = Constants.TEXTUREFORMAT_RGBA;
  const texture = new RawTexture2DArray(bytes, size, size, PATTERNS.length, format, scene, true, false, sampling);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = preset.post ? 8 : 1;
  const material = shaders.make('city', {
    vertex: vertex(context),
    fragment: fragment(context),
    attributes: ['position', 'uv', 'facing', 'paint', 'street'],
    uniforms: ['eye', 'streetLevel'],
    samplers: ['patterns'],
  });
  return material.setTexture('patterns', texture);
}
