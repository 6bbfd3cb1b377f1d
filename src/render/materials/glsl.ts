import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { Environment } from '../../ecs/registry';
import { direction } from '../../math/heading';
import { lerp } from '../../math/scalar';
import type { Vector } from '../../math/vector';
import { linear, mixRgb, type Rgb } from '../colors';

// What a level's `intensity` of 1 comes to, where 1 shows a surface in its own colour.
const SUN = 2.7;
const AMBIENT = 0.8;
/** Nothing nearer than this is hazy, in metres, which leaves rooms alone. */
const CLEAR_AIR = 50;

/** The sun and ambient light at one time of day, in the units that the shaders use. */
interface Hour {
  towardSun: Vector;
  sun: Rgb;
  above: Rgb;
  below: Rgb;
  /** What distant things fade to. */
  horizon: Rgb;
  zenith: Rgb;
}

/** A level's light as it starts, and at `dawn` if it has one. Things have faded to the horizon by `visibility` metres. */
export interface Daylight extends Hour {
  visibility: number;
  dawn?: Hour;
}

function dawnOf({ dawn }: Environment): Hour {
  return {
    towardSun: direction(dawn.yaw, dawn.pitch),
    sun: linear(dawn.color, dawn.intensity * SUN),
    above: linear(dawn.ambient, AMBIENT),
    below: mixRgb(linear(dawn.ambient, AMBIENT / 2), linear(dawn.horizon, AMBIENT / 2), 0.5),
    horizon: linear(dawn.horizon),
    zenith: linear(dawn.zenith),
  };
}

export function daylightOf(look: Environment): Daylight {
  const { sun, ambient, sky, camera } = look;
  return {
    towardSun: direction(sun.yaw, sun.pitch),
    sun: linear(sun.color, sun.intensity * SUN),
    above: linear(ambient.above, ambient.intensity * AMBIENT),
    below: linear(ambient.below, ambient.intensity * AMBIENT),
    horizon: linear(sky.horizon),
    zenith: linear(sky.zenith),
    visibility: Math.max(camera.far, 4 * CLEAR_AIR),
    ...(look.dawn.amount > 0 && { dawn: dawnOf(look) }),
  };
}

export function vec3(value: Rgb | Vector): string {
  const parts = 'x' in value ? [value.x, value.y, value.z] : value;
  return `vec3(${parts.map((part) => part.toFixed(5)).join(', ')})`;
}

/** The share of the way to dawn that the light has come: little at first, since the eye is keener in the dark. */
const BRIGHTENING = '(dawn * dawn)';

/** Some GLSL that depends on the hour, as it stands now. In a level with a dawn it reads the uniform `dawn`. */
export function byHour(daylight: Daylight, glsl: (hour: Hour) => string): string {
  return daylight.dawn ? `mix(${glsl(daylight)}, ${glsl(daylight.dawn)}, ${BRIGHTENING})` : glsl(daylight);
}

export function current(daylight: Daylight, part: keyof Hour): string {
  return byHour(daylight, (hour) => vec3(hour[part]));
}

export function sunlight(daylight: Daylight, normal: string): string {
  return byHour(daylight, ({ sun, towardSun }) => `${vec3(sun)} * max(0.0, dot(${normal}, ${vec3(towardSun)}))`);
}

/** Makes walls that face different ways differ a little even in the shade, which is what shows their shape. */
export function sidelight({ towardSun }: Daylight, normal: string): string {
  return `(1.0 + 0.24 * dot(${normal}.xz, ${vec3(towardSun)}.xz))`;
}

export function ambientLight(daylight: Daylight, normal: string): string {
  return `mix(${current(daylight, 'below')}, ${current(daylight, 'above')}, ${normal}.y * 0.5 + 0.5) * ${sidelight(daylight, normal)}`;
}

/** The share of the horizon's colour in something `depth` metres away. It also hides the far plane. */
export function hazeAt({ visibility }: Daylight, depth: string): string {
  return `smoothstep(0.0, 1.0, (${depth} - ${CLEAR_AIR.toFixed(1)}) / ${(visibility - CLEAR_AIR).toFixed(1)})`;
}

/** For arguments known only at run time, where GLSL leaves the built-in undefined: equal edges, and a zero vector. */
const SAFE_MATH = `
float safeSmoothstep(float low, float high, float x) {
  return smoothstep(0.0, 1.0, (x - low) / max(high - low, 1e-6));
}
vec3 safeNormalize(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-30));
}`;

/** `show` takes linear light to what the target holds: itself before tone mapping, or else the screen's own values. */
export const SHOW = `
uniform float exposure;
uniform float dawn;
vec3 show(vec3 light) {
#ifdef LINEAR_TARGET
  return light;
#else
  // Close to the tone mapping of the other presets: a little taken off the darks, and the brights rolled over.
  light *= exposure;
  float least = min(0.08, min(light.r, min(light.g, light.b)));
  light -= 0.6 * (least - 6.25 * least * least);
  float peak = max(light.r, max(light.g, light.b));
  float rolled = peak < 0.7 ? peak : 1.0 - 0.09 / (peak - 0.4);
  light = sqrt(max(mix(vec3(rolled), light * (rolled / max(peak, 1e-4)), 1.0 / (1.0 + 0.12 * (peak - rolled))), 0.0));
  // Within 0.006 of the screen's power of 1 / 2.2, which with no GPU costs several times as much.
  return light * (0.93 - 0.04 * light) + 0.11 * sqrt(abs(light));
#endif
}`;

interface ShaderSource {
  vertex: string;
  fragment: string;
  attributes: string[];
  uniforms?: string[];
  samplers?: string[];
  defines?: string[];
  /** A Babylon alpha mode. A blended material is two-sided and writes no depth. */
  blend?: number;
}

/** Makes our own small shaders for one scene, and keeps their exposure and hour in step. */
export class Shaders {
  /** How far the day has broken, from 0 to 1. */
  dawn = 0;
  private readonly made: ShaderMaterial[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly linearTarget: boolean,
  ) {}

  make(
    name: string,
    { vertex, fragment, attributes, uniforms = [], samplers = [], defines = [], blend }: ShaderSource,
  ): ShaderMaterial {
    const prelude = `precision highp float;\n${SAFE_MATH}\n${SHOW}\n`;
    const material = new ShaderMaterial(
      name,
      this.scene,
      { vertexSource: `${prelude}uniform mat4 viewProjection;\n${vertex}`, fragmentSource: prelude + fragment },
      {
        attributes,
        uniforms: ['viewProjection', 'exposure', 'dawn', ...uniforms],
        samplers,
        defines: [...defines, ...(this.linearTarget ? ['LINEAR_TARGET'] : [])].map((define) => `#define ${define}`),
        needAlphaBlending: blend !== undefined,
      },
    );
    if (blend !== undefined) {
      material.alphaMode = blend;
      material.backFaceCulling = false;
      material.disableDepthWrite = true;
    }
    this.made.push(material.setFloat('exposure', 1).setFloat('dawn', this.dawn));
    return material;
  }

  /** What `show` gives. */
  shown(light: Rgb, exposure: number): Rgb {
    if (this.linearTarget) return light;
    const least = Math.min(0.08, exposure * Math.min(...light));
    const lowered = light.map((part) => part * exposure - 0.6 * (least - 6.25 * least * least));
    const peak = Math.max(...lowered);
    const rolled = peak < 0.7 ? peak : 1 - 0.09 / (peak - 0.4);
    const [r, g, b] = lowered
      .map((part) =>
        Math.sqrt(Math.max(0, lerp(rolled, (part * rolled) / Math.max(peak, 1e-4), 1 / (1 + 0.12 * (peak - rolled))))),
      )
      .map((part) => part * (0.93 - 0.04 * part) + 0.11 * Math.sqrt(part));
    return [r, g, b];
  }

  setDawn(dawn: number): void {
    if (dawn !== this.dawn) for (const material of this.made) material.setFloat('dawn', dawn);
    this.dawn = dawn;
  }

  setExposure(exposure: number): void {
    for (const material of this.made) material.setFloat('exposure', exposure);
  }
}
