import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Material } from '@babylonjs/core/Materials/material';
import { MATTE, type ModelImage, type ModelMaterial } from '../../formats/models/material';
import type { LayerContext } from '../layer';
import { makeEnvironment } from '../materials/environment';
import { gouraudMaterial } from './gouraud-material';
import { pbrMaterial } from './pbr-material';
import type { ModelTextures } from './textures';

/** The materials of a stage's models. Those that differ only in what goes into the vertices are one. */
export class ModelMaterials {
  private readonly bySource = new Map<ModelMaterial, Material>();
  private readonly byKey = new Map<string, Material>();
  private environment: BaseTexture | undefined;

  constructor(
    private readonly context: LayerContext,
    private readonly textures: ModelTextures,
  ) {}

  of(source: ModelMaterial = MATTE): Material {
    const known = this.bySource.get(source);
    if (known) return known;
    const { color, opacity, doubleSided, ...rest } = source;
    const key = JSON.stringify(rest, (name, value: unknown) =>
      name === 'image' ? this.textures.addressOf(value as ModelImage) : value,
    );
    const material = this.byKey.get(key) ?? this.make(source);
    this.byKey.set(key, material);
    this.bySource.set(source, material);
    return material;
  }

  private make(source: ModelMaterial): Material {
    const { context, textures } = this;
    if (context.preset.shading === 'gouraud') return gouraudMaterial(context, source, textures);
    this.environment ??= context.scene.environmentTexture ?? makeEnvironment(context.scene, context.daylight);
    return pbrMaterial(context, source, textures, this.environment);
  }
}
