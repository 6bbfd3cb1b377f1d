import type { Material } from '@babylonjs/core/Materials/material';
import { MATTE, type ModelImage, type ModelMaterial } from '../../formats/models/material';
import type { ModelTextures } from './textures';

/** The materials of a stage's models. Those that differ only in what goes into the vertices are one. */
export class ModelMaterials {
  private readonly bySource = new Map<ModelMaterial, Material>();
  private readonly byKey = new Map<string, Material>();

  constructor(
    private readonly textures: ModelTextures,
    private readonly make: (source: ModelMaterial) => Material,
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
}
