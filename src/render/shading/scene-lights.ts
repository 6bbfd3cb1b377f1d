import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Light } from '@babylonjs/core/Lights/light';
import { SpotLight } from '@babylonjs/core/Lights/spotLight';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Bounds } from '../../math/bounds';
import { clamp } from '../../math/scalar';
import { addScaled, cross, dot, mix, normalize, UP, vector, type Vector } from '../../math/vector';
import { mixRgb, type Rgb } from '../colors';
import type { Daylight } from '../materials/glsl';
import { addPostProcessing } from '../post';
import { LIVE_SPOTS, type Preset } from '../presets';
import { softness, type Spot } from '../spots';
import type { LightingParts, SceneLights } from './shading';

/** The spots, the player's own light and the sun. */
export const MOST_LIGHTS = LIVE_SPOTS + 2;
/** The sun's shadows cover at most this many metres across, round the camera. */
const SHADOW_SPAN = 100;
/** A surface is lifted by the more of these before it is looked up in the sun's map, or it would stripe itself. */
const SUN_BIAS = { metres: 0.045, texels: 2 };

/** The live lights: the sun, the player's and a few spots. They are dimmed, never removed, so nothing recompiles. */
class Lights implements SceneLights {
  private readonly shadows: ShadowGenerator[] = [];
  private readonly sun: DirectionalLight;
  private readonly spots: SpotLight[];
  private readonly nothing: AbstractMesh;
  /** Babylon's PBR divides diffuse light by pi, and its Phong does not. */
  private readonly gain: number;

  constructor(
    scene: Scene,
    private readonly preset: Preset,
    private readonly daylight: Daylight,
    private readonly shadowed: Bounds,
    slots: number,
  ) {
    this.gain = preset.shading === 'pbr' ? Math.PI : 1;
    this.nothing = new Mesh('nothing', scene);
    this.nothing.isVisible = false;
    const { x, y, z } = daylight.towardSun;
    this.sun = new DirectionalLight('sun', new Vector3(-x, -y, -z), scene);
    this.tint(this.sun, daylight.sun);
    this.sun.autoUpdateExtends = false;
    this.sun.shadowOrthoScale = 0;
    this.cast(this.sun, preset.sunShadow, 0.0004, SUN_BIAS.metres);

    this.spots = Array.from(
      { length: slots + 1 },
      () => new SpotLight('spot', Vector3.Up(), Vector3.Forward(), 1, 1, scene),
    );
    for (const spot of this.spots) spot.falloffType = Light.FALLOFF_STANDARD;
    if (preset.spotShadow > 0 && slots > 0) this.cast(this.spots[0], preset.spotShadow, 0.0008, 0.03);
  }

  /** The first of `spots` gets the shadow map. */
  update(spots: readonly Spot[], dawn: number, eye: Vector): void {
    for (const [slot, spot] of spots.entries()) {
      const { position, direction, color, angle, range } = spot;
      const light = this.spots[slot];
      light.position.set(position.x, position.y, position.z);
      light.direction = new Vector3(direction.x, direction.y, direction.z);
      light.angle = (angle * Math.PI) / 180;
      light.exponent = softness(angle);
      light.range = light.shadowMaxZ = range;
      light.shadowMinZ = 0.6;
      this.tint(light, color);
    }
    const { daylight } = this;
    const { sun, towardSun } = daylight.dawn ?? daylight;
    const way = normalize(mix(daylight.towardSun, towardSun, dawn * dawn));
    this.sun.direction = new Vector3(-way.x, -way.y, -way.z);
    this.tint(this.sun, mixRgb(daylight.sun, sun, dawn * dawn));
    this.fitSun(this.sun, way, eye);
  }

  setCasters(forSun: AbstractMesh[], forSpot: AbstractMesh[]): void {
    for (const [index, shadows] of this.shadows.entries()) {
      const map = shadows.getShadowMap();
      // With an empty list, Babylon would compile another shader, without this shadow, for each new mesh.
      if (map) map.renderList = [this.nothing, ...(index === 0 ? forSun : forSpot)];
    }
  }

  private tint(light: Light, color: Rgb): void {
    light.diffuse.set(...color);
    light.specular.set(...color);
    light.intensity = this.gain;
  }

  private cast(light: DirectionalLight | SpotLight, size: number, bias: number, normalBias: number): void {
    const shadows = new ShadowGenerator(size, light);
    shadows.usePercentageCloserFiltering = true;
    shadows.filteringQuality =
      this.preset.shading === 'pbr' ? ShadowGenerator.QUALITY_HIGH : ShadowGenerator.QUALITY_MEDIUM;
    shadows.bias = bias;
    shadows.normalBias = normalBias;
    this.shadows.push(shadows);
  }

  /** Fits the map round the level, or round as much of it as is near the camera, in steps that keep edges still. */
  private fitSun(sun: DirectionalLight, towardSun: Vector, camera: Vector): void {
    const { low, high } = this.shadowed;
    const half = vector();
    const centre = vector();
    for (const axis of ['x', 'y', 'z'] as const) {
      half[axis] = Math.min(SHADOW_SPAN, high[axis] - low[axis]) / 2;
      centre[axis] = clamp(Math.round(camera[axis] / 16) * 16, low[axis] + half[axis], high[axis] - half[axis]);
    }
    const extentAlong = (way: Vector): number =>
      dot(half, vector(Math.abs(way.x), Math.abs(way.y), Math.abs(way.z))) + 1;
    const side = towardSun.y > 0.9999 ? vector(1, 0, 0) : normalize(cross(UP, towardSun));
    const depth = extentAlong(towardSun) + 20;
    const { x, y, z } = addScaled(centre, towardSun, depth);
    sun.position.set(x, y, z);
    sun.orthoRight = extentAlong(side);
    sun.orthoLeft = -sun.orthoRight;
    sun.orthoTop = extentAlong(cross(side, towardSun));
    sun.orthoBottom = -sun.orthoTop;
    const texel = (2 * Math.max(sun.orthoRight, sun.orthoTop)) / this.preset.sunShadow;
    this.shadows[0].normalBias = Math.max(SUN_BIAS.metres, SUN_BIAS.texels * texel);
    sun.shadowMinZ = 0;
    sun.shadowMaxZ = 2 * depth;
  }
}

export function lightScene({ camera, preset, daylight, shadowed, slots }: LightingParts): SceneLights {
  if (preset.post) addPostProcessing(camera, preset.post);
  return new Lights(camera.getScene(), preset, daylight, shadowed, slots);
}
