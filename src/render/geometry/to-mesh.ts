import { Material } from '@babylonjs/core/Materials/material';
import { Geometry } from '@babylonjs/core/Meshes/geometry';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { MeshData } from './mesh-data';

/** Attribute values by name, with how many numbers each vertex has. */
type Attributes = Record<string, readonly [values: readonly number[], size: number]>;

/** It stays at the origin. We do our own culling, so Babylon draws it whenever it is visible. */
function emptyMesh(name: string, scene: Scene): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.isPickable = false;
  return mesh;
}

export function makeMesh(name: string, scene: Scene, attributes: Attributes, indices: readonly number[]): Mesh {
  const mesh = emptyMesh(name, scene);
  // The mesh would make one through VertexData, which a built game may lack.
  new Geometry(Geometry.RandomId(), scene).applyToMesh(mesh);
  for (const [kind, [values, size]] of Object.entries(attributes)) {
    if (values.length > 0) mesh.setVerticesData(kind, new Float32Array(values), false, size);
  }
  mesh.setIndices(mesh.getTotalVertices() > 0xffff ? new Uint32Array(indices) : new Uint16Array(indices));
  mesh.freezeWorldMatrix();
  return mesh;
}

/** Another mesh on the same buffers. Babylon's `clone` goes through every vertex again. */
export function twinOf(mesh: Mesh, material: Material): Mesh {
  const twin = Object.assign(emptyMesh(mesh.name, mesh.getScene()), { material, receiveShadows: mesh.receiveShadows });
  mesh.geometry?.applyToMesh(twin);
  twin.freezeWorldMatrix();
  return twin;
}

export function toMesh(name: string, scene: Scene, data: MeshData, material: Material): Mesh {
  const attributes: Attributes = {
    position: [data.positions, 3],
    normal: [data.normals, 3],
    uv: [data.uvs, 2],
    color: [data.colors, 4],
    baked: [data.baked, 4],
    sunlit: [data.sunlit, 1],
  };
  const mesh = makeMesh(name, scene, attributes, data.indices);
  mesh.material = material;
  mesh.receiveShadows = true;
  return mesh;
}
