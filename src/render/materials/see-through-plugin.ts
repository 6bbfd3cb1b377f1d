import type { Material } from '@babylonjs/core/Materials/material';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase';
import type { UniformBuffer } from '@babylonjs/core/Materials/uniformBuffer';
import { CUTOUT, CUTOUT_UNIFORM } from './see-through';

/** Adds the cutout to one of Babylon's materials. `cutout` is kept by reference. */
export class SeeThrough extends MaterialPluginBase {
  constructor(
    material: Material,
    private readonly cutout: readonly number[],
  ) {
    super(material, 'SeeThrough', 210, { SEE_THROUGH: true }, true, true);
  }

  override getClassName(): string {
    return 'SeeThrough';
  }

  override getUniforms(): ReturnType<MaterialPluginBase['getUniforms']> {
    return { ubo: [{ name: 'cutout', size: 4, type: 'vec4' }], fragment: CUTOUT_UNIFORM };
  }

  override bindForSubMesh(uniforms: UniformBuffer): void {
    const [x, y, pixel, depth] = this.cutout;
    uniforms.updateFloat4('cutout', x, y, pixel, depth);
  }

  override getCustomCode(shaderType: string): Record<string, string> | null {
    // Last, since the pixels beside one that is discarded still need it for their texture look-ups.
    return shaderType === 'fragment' ? { CUSTOM_FRAGMENT_MAIN_END: CUTOUT } : null;
  }
}
