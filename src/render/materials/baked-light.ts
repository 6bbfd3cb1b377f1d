import type { Material } from '@babylonjs/core/Materials/material';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase';
import type { UniformBuffer } from '@babylonjs/core/Materials/uniformBuffer';
import { ambientLight, current, hazeAt, sidelight, vec3, type Daylight, type Shaders } from './glsl';

const VARYINGS = 'varying vec4 vBaked;\nvarying float vGlow;';

const VERTEX = {
  CUSTOM_VERTEX_DEFINITIONS: `attribute vec4 baked;\n${VARYINGS}`,
  CUSTOM_VERTEX_MAIN_END: 'vBaked = baked;\nvGlow = color.a;',
};

export function hazed(daylight: Daylight, light: string): string {
  return `mix(${light}, ${current(daylight, 'horizon')}, ${hazeAt(daylight, '1.0 / gl_FragCoord.w')})`;
}

/** Baked occlusion dims the environment, and lamps add to both what is scattered and what is mirrored. */
export function bakedIntoPbr(daylight: Daylight, glow = 'vGlow'): Record<string, string> {
  // The environment is made once, in the light that the level starts with.
  const brightening = daylight.dawn ? `${current(daylight, 'above')} / max(${vec3(daylight.above)}, 1e-3)` : '1.0';
  return {
    CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: `
      vec3 lamps = vBaked.rgb * aoOut.ambientOcclusionColor;
      finalIrradiance *= ${brightening} * vBaked.a * ${sidelight(daylight, 'normalW')};
      finalIrradiance += (lamps + ${glow}) * surfaceAlbedo;
      finalRadianceScaled = finalRadianceScaled * vBaked.a + lamps * colorSpecularEnvironmentReflectance;`,
    CUSTOM_FRAGMENT_BEFORE_FOG: `finalColor.rgb = ${hazed(daylight, 'finalColor.rgb')};`,
  };
}

/** Babylon's Phong material adds light up in gamma space and clips it. This adds the same terms up in linear light. */
export function bakedIntoPhong(daylight: Daylight): Record<string, string> {
  return {
    CUSTOM_FRAGMENT_BEFORE_FOG: `
      vec3 albedo = toLinearSpace(max(baseColor.rgb / max(vColor.rgb, 1e-4), 0.0)) * vColor.rgb;
      vec3 light = diffuseBase + vBaked.rgb + vGlow + vBaked.a * ${ambientLight(daylight, 'normalW')};
      color.rgb = toGammaSpace(max(${hazed(daylight, 'albedo * light + finalSpecular')}, 0.0));`,
  };
}

/** Gives one of Babylon's materials the light that was baked into a mesh's vertices, or worked out for an instance. */
export class BakedLight extends MaterialPluginBase {
  constructor(
    material: Material,
    private readonly fragment: Record<string, string>,
    /** Babylon caches shaders by their defines, so code that differs must be told apart by one. */
    variant: string,
    private readonly shaders: Pick<Shaders, 'dawn'>,
  ) {
    super(material, 'BakedLight', 200, { [`BAKED_${variant}`]: true }, false);
    // Registering asks for the code, which is only there once the fields are set.
    this._pluginManager._addPlugin(this);
    this._enable(true);
  }

  override getClassName(): string {
    return 'BakedLight';
  }

  override getAttributes(attributes: string[]): void {
    attributes.push('baked');
  }

  override getUniforms(): ReturnType<MaterialPluginBase['getUniforms']> {
    return { ubo: [{ name: 'dawn', size: 1, type: 'float' }], fragment: 'uniform float dawn;' };
  }

  override bindForSubMesh(uniforms: UniformBuffer): void {
    uniforms.updateFloat('dawn', this.shaders.dawn);
  }

  override getCustomCode(shaderType: string): Record<string, string> {
    return shaderType === 'vertex' ? VERTEX : { CUSTOM_FRAGMENT_DEFINITIONS: VARYINGS, ...this.fragment };
  }
}
