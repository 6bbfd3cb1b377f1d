import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { linear } from '../../render/colors';
import { Constants } from '../../render/constants';
import type { LayerContext } from '../../render/layer';
import { hazeAt, vec3 } from '../../render/materials/glsl';

const SHARED = `
uniform vec4 finish; // Weight, ripple, seconds, and whether there is a picture.
varying vec3 vShot;
varying vec4 vSky;
varying vec4 vPhase;
#ifdef WATER
varying vec4 vBody;
varying vec4 vPlace;
varying vec3 vSun;
varying vec2 vAway;
#endif
// Four waves: the ways they run, and their cycles a metre and a second.
const vec4 ALONG_U = vec4(0.94, -0.42, 0.26, -0.85);
const vec4 ALONG_V = vec4(0.34, 0.91, -0.97, -0.53);
const vec4 CYCLES = vec4(0.43, 0.71, 1.13, 1.67);
const vec4 RATES = vec4(0.23, 0.31, 0.43, 0.53);`;

// With no GPU every instruction for each pixel counts, so all that changes slowly is worked out at the vertices.
const vertex = ({ look: { sky }, daylight }: LayerContext): string => `
attribute vec3 position;
uniform vec3 face[3];
uniform vec3 cameraPosition;
uniform mat4 lookup;
uniform vec3 light; // Shares of the ambient light and of the sun.
uniform vec3 tint;
${SHARED}

void main() {
  vec3 place = face[0] + face[1] * position.x + face[2] * position.y;
  mat3 axes = mat3(safeNormalize(face[1]), safeNormalize(face[2]), safeNormalize(cross(face[1], face[2])));
  vec2 metres = position.xy * vec2(length(face[1]), length(face[2]));
  vec3 toEye = safeNormalize(cameraPosition - place);
  gl_Position = viewProjection * vec4(place, 1.0);
  vShot = (lookup * vec4(place, 1.0)).xyw;
  vPhase = (ALONG_U * metres.x + ALONG_V * metres.y) * CYCLES - RATES * finish.z;

  // With no picture, it shows the sky.
  float height = reflect(-toEye, axes[2]).y;
  vec3 sky = mix(${vec3(daylight.horizon)}, ${vec3(linear(sky.zenith))}, smoothstep(0.0, 0.7, height));
  sky = mix(sky, ${vec3(linear(sky.ground))}, 1.0 - smoothstep(-0.3, 0.05, height));
  vSky = vec4(show(sky * light.x * 0.8), finish.x);
#ifdef WATER
  vec3 towardSun = ${vec3(daylight.towardSun)};
  vec3 sun = ${vec3(daylight.sun)} * light.y;
  // More is mirrored the lower it is seen from.
  float glance = 1.0 - abs(dot(toEye, axes[2]));
  vSky.a = pow(max(finish.x, 1e-6), mix(2.6, 0.45, glance));
  vec3 lit = ${vec3(daylight.above)} * light.x + 0.5 * sun * max(0.0, dot(towardSun, axes[2]));
  vec3 body = tint * lit * mix(1.5, 0.6, clamp(position.z, 0.0, 1.0));
  vBody = vec4(show(mix(body, ${vec3(daylight.horizon)}, ${hazeAt(daylight, 'gl_Position.w')})), position.z);
  // The slope that would send the sun to the eye.
  vec3 halfway = (toEye + towardSun) * axes;
  vPlace = vec4(metres, halfway.xy / max(halfway.z, 0.05));
  vAway = (toEye * axes).xy * 0.8 * (1.0 - vSky.a);
  vSun = show(sun * 1.5 + lit);
#endif
}`;

const FRAGMENT = `
uniform sampler2D picture;
uniform vec4 crop; // The share of the texture that is filled, and how far a slope of 1 shifts the picture.
uniform vec4 rings[3];
${SHARED}

// Near enough a cosine, in cycles.
vec4 wave(vec4 phase) {
  vec4 ramp = abs(fract(phase) * 4.0 - 2.0) - 1.0;
  return ramp * (1.5 - 0.5 * ramp * ramp);
}

void main() {
  vec4 swell = wave(vPhase);
#ifdef FINE
  // Bent by one another, so that no pattern repeats.
  swell = 0.8 * wave(vPhase + 0.13 * swell.yzwx) + 0.5 * wave(vPhase.zwxy * 2.3 + 0.2 * swell).zwxy;
#endif
  // Calmer with distance, where waves are finer than pixels.
  vec2 slope = vec2(dot(swell, ALONG_U), dot(swell, ALONG_V)) * finish.y * min(1.0, 9.0 * gl_FragCoord.w);
#ifdef RINGS
  vec4 du = vPlace.x - rings[0];
  vec4 dv = vPlace.y - rings[1];
  vec4 reach = sqrt(abs(du * du + dv * dv)) + 0.01;
  vec4 past = reach - 0.25 - 1.5 * rings[2];
  vec4 ring = wave(past * 3.6) * max(1.0 - 7.0 * past * past, 0.0) * (1.0 - rings[2]);
  slope += 1.6 * vec2(dot(ring, du / reach), dot(ring, dv / reach));
  float crest = max(0.0, dot(ring, vec4(1.0)));
#else
  const float crest = 0.0;
#endif
#ifdef WATER
  float shore = clamp(vBody.a * 5.0, 0.0, 1.0);
  slope *= shore;
#endif
  vec2 place = clamp(vShot.xy / vShot.z + slope * crop.zw, 0.004, 0.996) * crop.xy;
  vec3 seen = mix(vSky.rgb, texture2D(picture, place).rgb, finish.w);
#ifdef WATER
  float murk = 0.4 + 0.55 * min(vBody.a, 1.0);
  // The far side of each ripple is seen from lower down, so it mirrors more.
  float mirrored = clamp(vSky.a * (1.0 + dot(slope, vAway)), 0.0, 1.0);
  vec4 water = mix(vec4(vBody.rgb, 1.0) * murk, vec4(seen, 1.0), mirrored);
  vec2 miss = vPlace.zw + 0.13 * slope;
  float glint = max(0.0, 1.0 - 1600.0 * dot(miss, miss));
  // A pale line laps at the shore.
  float lap = max(0.0, 1.0 - 22.0 * abs(vBody.a - 0.075 - 0.02 * swell.x));
  float pale = PALE * (lap * lap + crest);
  gl_FragColor = water * shore + vec4(vSun * (glint * glint + pale) * min(1.0, 4.0 * shore), 0.0);
#else
  gl_FragColor = vec4(seen, 1.0) * vSky.a;
#endif
}`;

/** A reflection that is blended over whatever is behind it: the mirror's own surface, or the bed of the water. */
export function mirrorMaterial(context: LayerContext, defines: readonly ('WATER' | 'RINGS')[]): ShaderMaterial {
  const { shaders, preset } = context;
  const material = shaders.make('mirror', {
    vertex: vertex(context),
    fragment: FRAGMENT,
    attributes: ['position'],
    uniforms: ['face', 'cameraPosition', 'lookup', 'light', 'tint', 'finish', 'crop', 'rings'],
    samplers: ['picture'],
    defines: [...defines, ...(preset.post ? ['FINE', 'PALE 0.035'] : ['PALE 0.16'])],
    blend: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  });
  if (!defines.includes('WATER')) material.zOffset = -2;
  return material;
}
