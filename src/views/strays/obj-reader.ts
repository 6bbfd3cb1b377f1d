import type { Engine } from '@babylonjs/core/Engines/engine';
import type { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { OBJFileLoader } from '@babylonjs/loaders/OBJ/objFileLoader.pure';
import { MeshData } from '../../render/geometry/mesh-data';
import { inScratchScene } from '../../render/imported/scratch-scene';

function append(data: MeshData, mesh: AbstractMesh): void {
  const material = mesh.material as StandardMaterial | null;
  const [positions, normals] = ['position', 'normal'].map((kind) => mesh.getVerticesData(kind));
  if (!material || !positions || !normals) return;
  const { diffuseColor, emissiveColor } = material;
  const { r, g, b } = diffuseColor.toLinearSpace();
  const glow = emissiveColor.toLuminance() / (diffuseColor.toLuminance() || 1);
  const first = data.positions.length / 3;
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y, z] = [positions[at], positions[at + 1], positions[at + 2]];
    data.positions.push(x, y, z);
    data.normals.push(normals[at], normals[at + 1], normals[at + 2]);
    // Paint has only a faint grain, so any slanting projection will do.
    data.uvs.push((x + y) / 4, (z + y) / 4);
    data.colors.push(r, g, b, glow);
  }
  // In a right-handed scene the loader keeps the coordinates, and makes the triangles clockwise.
  const indices = mesh.getIndices() ?? [];
  for (let at = 0; at < indices.length; at += 3)
    data.indices.push(first + indices[at], first + indices[at + 2], first + indices[at + 1]);
}

/** Each object of an OBJ file, with its materials' colours in its vertices. */
export function readObj(engine: Engine, obj: string, mtl: string): Promise<Map<string, MeshData>> {
  return inScratchScene(engine, async (scene) => {
    const loader = new OBJFileLoader({ materialLoadingFailsSilently: false });
    // The loader insists on requesting the MTL file itself, and a mounted game has no server to ask.
    const address = URL.createObjectURL(new Blob([mtl]));
    const { meshes } = await loader
      .importMeshAsync(null, scene, obj.replace(/^mtllib .*/m, `mtllib ${address}`), '')
      .finally(() => URL.revokeObjectURL(address));
    const objects = new Map<string, MeshData>();
    for (const mesh of meshes) {
      // Each material after an object's first comes as a child.
      const { name } = mesh.parent ?? mesh;
      const data = objects.get(name) ?? new MeshData();
      objects.set(name, data);
      append(data, mesh);
    }
    return objects;
  });
}
