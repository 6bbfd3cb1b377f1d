import type { Mask } from '../../render/effects/transparent-shader';
import { vec3, type Daylight } from '../../render/materials/glsl';

export function glassMask({ above, below, horizon, sun, towardSun }: Daylight, isLinear: boolean): Mask {
  return {
    vertex: `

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
  vMask.y = dot(place.xyz - 0.35 * cameraPosition, vec3(0.23, -0.17, 0.19));`,
    fragment: `
  vec2 inside = (1.0 - abs(vMark.xy)) * vMark.zw;
  float edge = min(inside.x, inside.y);
  // Deeper in colour toward its frame, with a ground edge that catches the light.
  float rim = max(0.0, 1.0 - edge * 3.5);
  float bevel = clamp(4.0 - edge * 60.0, 0.0, 1.0);
  vec2 bands = clamp(vec2(5.0, 1.6) - 60.0 * abs(fract(vMask.y) - vec2(0.3, 0.45)), 0.0, 1.0);
  float sheen = vSheen.a + ${isLinear ? 0.12 : 0.14} * (bands.x + bands.y + 1.5 * bevel);
  color = vTint * (1.0 + rim * rim * 0.7 * (1.0 - vTint.a));
  color = mix(color, vec4(vSheen.rgb, 1.0), sheen);`,
  };
}
