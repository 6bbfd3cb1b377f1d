import type { Material } from '@babylonjs/core/Materials/material';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase';

const VARYING = 'varying float vReversed;';
const VERTEX = {
  CUSTOM_VERTEX_DEFINITIONS: `attribute float reversed;\n${VARYING}`,
  CUSTOM_VERTEX_MAIN_END: 'vReversed = reversed;',
};
const FRAGMENT = {
  CUSTOM_FRAGMENT_DEFINITIONS: VARYING,
  CUSTOM_FRAGMENT_BEFORE_LIGHTS: 'if (vReversed > 0.5) normalW = -reflect(normalW, geometricNormalW);',
};

/**
 * Reverses a normal map's slopes at the vertices that are marked `reversed`. On the back of a surface glTF reverses the
 * whole normal, but the axes that the shader works out from UVs are the same on both sides.
 */
export class BackNormals extends MaterialPluginBase {
  constructor(material: Material) {
    super(material, 'BackNormals', 200, { BACK_NORMALS: true }, true, true);
  }

  override getClassName(): string {
    return 'BackNormals';
  }

  override getAttributes(attributes: string[]): void {
    attributes.push('reversed');
  }

  override getCustomCode(shaderType: string): Record<string, string> {
    return shaderType === 'vertex' ? VERTEX : FRAGMENT;
  }
}
