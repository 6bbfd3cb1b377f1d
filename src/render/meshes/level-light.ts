import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import type { Material } from '@babylonjs/core/Materials/material';
import type { MaterialDefines } from '@babylonjs/core/Materials/materialDefines';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase';
import type { UniformBuffer } from '@babylonjs/core/Materials/uniformBuffer';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { Scene } from '@babylonjs/core/scene';
import { Hasher } from '../../math/hash';
import type { LayerContext } from '../layer';
import { hazed } from '../materials/baked-light';
import { ambientLight, sunlight } from '../materials/glsl';
import type { Lighting } from '../props/props';

type Context = Pick<LayerContext, 'preset' | 'daylight' | 'shaders'>;

/** GLSL for the light that no Babylon light gives: lamps, and the sun where the preset has no live one. */
function directLight({ preset, daylight }: Context): string {
  // Lamplight has no direction, and with none a mesh would look flat.
  return `placeLight.rgb * (1.0 + 0.5 * normalW.y)${preset.shading === 'gouraud' ? ` + placeSun * ${sunlight(daylight, 'normalW')}` : ''}`;
}

/** The same terms as Babylon's, added up in linear light as the level's own surfaces are. */
function intoStandard(context: Context): Record<string, string> {
  const { preset, daylight } = context;
  const gain = (preset.shading === 'pbr' ? Math.PI : 1).toFixed(5);
  const lit = 'albedo * light + finalSpecular * 0.3 / gain + given';
  return {
    CUSTOM_FRAGMENT_BEFORE_FOG: `
      float gain = ${gain};
      vec3 albedo = toLinearSpace(max(diffuseColor * baseColor.rgb * baseAmbientColor, 0.0));
      vec3 light = diffuseBase / gain + ${directLight(context)} + placeLight.a * ${ambientLight(daylight, 'normalW')};
      vec3 given = toLinearSpace(max(emissiveColor * baseColor.rgb, 0.0));
      given += toLinearSpace(max(reflectionColor.rgb + refractionColor.rgb, 0.0));
      color.rgb = toGammaSpace(max(${hazed(daylight, lit)}, 0.0));`,
  };
}

function intoPbr(context: Context): Record<string, string> {
  // The live lights are as strong as Phong wants them on `medium`, and PBR divides by pi.
  const gain = (context.preset.shading === 'phong' ? Math.PI : 1).toFixed(5);
  return {
    CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: `
      #ifndef UNLIT
      vec3 direct = ${directLight(context)};
      finalDiffuse = finalDiffuse * ${gain} + direct * surfaceAlbedo;
      #ifdef REFLECTION
      finalIrradiance *= placeLight.a;
      finalRadianceScaled = finalRadianceScaled * placeLight.a + 0.3 * direct * colorSpecularEnvironmentReflectance;
      #endif
      #endif`,
    CUSTOM_FRAGMENT_BEFORE_FOG: `finalColor.rgb = ${hazed(context.daylight, 'finalColor.rgb')};`,
  };
}

/** Gives a view's StandardMaterial or PBRMaterial the level's sun, ambient light, lamps and haze, on any preset. */
export class LevelLight extends MaterialPluginBase {
  private readonly fragment: Record<string, string>;

  constructor(
    material: Material,
    isPbr: boolean,
    private readonly context: Context,
    private readonly lightOn: (mesh: AbstractMesh) => Lighting,
  ) {
    // Babylon caches shaders by their defines, so code that differs must be told apart by one.
    const hasher = new Hasher();
    hasher.add([context.daylight, context.preset.shading]);
    super(material, 'LevelLight', 200, { [`LEVEL_LIGHT_${hasher.digest()}`]: true }, false);
    this.fragment = isPbr ? intoPbr(context) : intoStandard(context);
    this.registerForExtraEvents = this.doNotSerialize = true;
    // Registering asks for the code, which is only there once the fields are set.
    this._pluginManager._addPlugin(this);
    this._enable(true);
  }

  override getClassName(): string {
    return 'LevelLight';
  }

  /** With no live light, Babylon would leave the normals out. */
  override prepareDefinesBeforeAttributes(defines: MaterialDefines): void {
    defines._needNormals = true;
  }

  override getUniforms(): ReturnType<MaterialPluginBase['getUniforms']> {
    return {
      ubo: [
        { name: 'placeLight', size: 4, type: 'vec4' },
        { name: 'placeSun', size: 1, type: 'float' },
        { name: 'dawn', size: 1, type: 'float' },
      ],
      fragment: 'uniform vec4 placeLight;\nuniform float placeSun;\nuniform float dawn;',
    };
  }

  /** Unlike `bindForSubMesh`, this runs for each of the meshes that share a material. */
  override hardBindForSubMesh(uniforms: UniformBuffer, _scene: Scene, _engine: AbstractEngine, part: SubMesh): void {
    const { lamps, open, sunlit } = this.lightOn(part.getMesh());
    uniforms.updateFloat4('placeLight', ...lamps, open);
    uniforms.updateFloat('placeSun', sunlit);
    uniforms.updateFloat('dawn', this.context.shaders.dawn);
  }

  override getCustomCode(shaderType: string): Record<string, string> | null {
    return shaderType === 'vertex' ? null : this.fragment;
  }
}
