import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { Scene as LevelScene } from '../../levels/scene';
import { direction } from '../../math/heading';
import type { Vector } from '../../math/vector';
import { linear, type Rgb } from '../colors';

// What a level's `intensity` of 1 comes to, where 1 shows a surface in its own colour.
const SUN = 2.7;
const AMBIENT = 0.8;
/** Nothing nearer than this is hazy, in metres, which leaves rooms alone. */
const CLEAR_AIR = 50;

/** A level's sun and ambient light, in the units that the shaders use. */
export interface Daylight {
  towardSun: Vector;
  sun: Rgb;
  above: Rgb;
  below: Rgb;
  /** What distant things fade to, and the metres by which they have. */
  horizon: Rgb;
  visibility: number;
}

export function daylightOf({ sun, ambient, sky, camera }: LevelScene): Daylight {
  return {
    towardSun: direction(sun.yaw, sun.pitch),
    sun: linear(sun.color, sun.intensity * SUN),
    above: linear(ambient.above, ambient.intensity * AMBIENT),
    below: linear(ambient.below, ambient.intensity * AMBIENT),
    horizon: linear(sky.horizon),
    visibility: Math.max(camera.far, 4 * CLEAR_AIR),
  };
}

export function vec3(value: Rgb | Vector): string {
  const parts = 'x' in value ? [value.x, value.y, value.z] : value;
  return `vec3(${parts.map((part) => part.toFixed(5)).join(', ')})`;
}

/** Makes walls that face different ways differ a little even in the shade, which is what shows their shape. */
export function sidelight({ towardSun }: Daylight, normal: string): string {
  return `(1.0 + 0.24 * dot(${normal}.xz, ${vec3(towardSun)}.xz))`;
}

export function ambientLight(daylight: Daylight, normal: string): string {
  return `mix(${vec3(daylight.below)}, ${vec3(daylight.above)}, ${normal}.y * 0.5 + 0.5) * ${sidelight(daylight, normal)}`;
}

/** The share of the horizon's colour in something `depth` metres away. It also hides the far plane. */
export function hazeAt({ visibility }: Daylight, depth: string): string {
  return `smoothstep(${CLEAR_AIR.toFixed(1)}, ${visibility.toFixed(1)}, ${depth})`;
}

/** `show` takes linear light to what the target holds: itself before tone mapping, or else the screen's own values. */
export const SHOW = `
uniform float exposure;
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
  return pow(mix(light * rolled / max(peak, 1e-4), vec3(rolled), 1.0 - 1.0 / (1.0 + 0.12 * (peak - rolled))), vec3(0.4545));
#endif
}`;

export interface ShaderSource {
  vertex: string;
  fragment: string;
  attributes: string[];
  uniforms?: string[];
  samplers?: string[];
  defines?: string[];
  /** A Babylon alpha mode. A blended material is two-sided and writes no depth. */
  blend?: number;
}

/** Makes our own small shaders for one scene, and keeps their exposure in step. */
export class Shaders {
  private readonly made: ShaderMaterial[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly linearTarget: boolean,
  ) {}

  make(
    name: string,
    { vertex, fragment, attributes, uniforms = [], samplers = [], defines = [], blend }: ShaderSource,
  ): ShaderMaterial {
    const prelude = `precision highp float;\n${SHOW}\n`;
    const material = new ShaderMaterial(
      name,
      this.scene,
      { vertexSource: `${prelude}uniform mat4 viewProjection;\n${vertex}`, fragmentSource: prelude + fragment },
      {
        attributes,
        uniforms: ['viewProjection', 'exposure', ...uniforms],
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
    this.made.push(material.setFloat('exposure', 1));
    return material;
  }

  setExposure(exposure: number): void {
    for (const material of this.made) material.setFloat('exposure', exposure);
  }
}
