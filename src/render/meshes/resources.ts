import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Material } from '@babylonjs/core/Materials/material';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';

/** A mesh's material, and the parts of one that has several. */
export function materialsOf({ material, subMeshes }: Partial<AbstractMesh>): Material[] {
  return material ? [material, ...(subMeshes ?? []).flatMap((part) => part.getMaterial() ?? [])] : [];
}

/** Frees the materials and textures that were made along with entities' meshes, once nothing uses them. */
export class MeshResources {
  private readonly tracked = new WeakSet();
  private readonly shaders = new Set<Effect>();

  constructor(private readonly scene: Scene) {
    scene.onDisposeObservable.add(() => {
      for (const shader of this.shaders) shader.dispose();
    });
  }

  /** Notes what `make` adds to the scene. */
  track<Result>(make: () => Result): Result {
    const lists = [this.scene.materials, this.scene.multiMaterials, this.scene.textures];
    const lengths = lists.map(({ length }) => length);
    const result = make();
    for (const [i, list] of lists.entries()) for (const each of list.slice(lengths[i])) this.tracked.add(each);
    return result;
  }

  release(root: TransformNode): void {
    const { scene, tracked } = this;
    const meshes = root.getChildMeshes();
    for (const mesh of meshes) this.keepShaders(mesh);
    const materials = new Set(meshes.flatMap(materialsOf).filter((material) => tracked.has(material)));
    root.dispose();
    if (materials.size === 0) return;
    for (const mesh of scene.meshes) for (const used of materialsOf(mesh)) materials.delete(used);
    const textures = new Set([...materials].flatMap((material) => material.getActiveTextures()));
    for (const material of materials) material.dispose();
    for (const texture of textures)
      if (tracked.has(texture) && !scene.materials.some((material) => material.hasTexture(texture))) texture.dispose();
  }

  /** Babylon frees a shader with its last mesh, and would compile it again for each bullet that is alone in the air. */
  private keepShaders({ subMeshes }: Partial<AbstractMesh>): void {
    for (const { effect } of subMeshes?.flatMap((part) => part._drawWrappers.filter(Boolean)) ?? []) {
      if (!effect || this.shaders.has(effect)) continue;
      effect._refCount++;
      this.shaders.add(effect);
    }
  }
}
