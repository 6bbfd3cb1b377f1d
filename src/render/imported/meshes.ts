import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { during, type Task } from '../../math/task';
import { makeMesh } from '../geometry/to-mesh';
import type { ModelMaterials } from './materials';
import type { Piece } from './pieces';
import { mergePieces, usesTangents, WIDTHS, type MergedPieces, type VertexKind } from './vertex-arrays';

/** The pieces that one mesh draws. */
export interface Batch extends MergedPieces {
  material: Material;
  pieces: readonly Piece[];
}

/** Merges pieces by material. Those for which `isApart` differs are kept apart too. */
export function* batchesOf(
  pieces: readonly Piece[],
  materials: ModelMaterials,
  isApart: (piece: Piece) => boolean = () => false,
): Task<Batch[]> {
  const groups = new Map<string, { material: Material; pieces: Piece[] }>();
  for (const piece of pieces) {
    const material = materials.of(piece.primitive.material);
    const key = [material.uniqueId, usesTangents(piece), isApart(piece)].join();
    const group = groups.get(key) ?? { material, pieces: [] };
    groups.set(key, group);
    group.pieces.push(piece);
  }
  const batches: Batch[] = [];
  for (const group of groups.values()) {
    const [from, to] = [batches.length / groups.size, (batches.length + 1) / groups.size];
    batches.push({ ...group, ...(yield* during(from, to, mergePieces(group.pieces))) });
  }
  return batches;
}

/** It starts hidden. With `twin`, it shares that mesh's vertices on the GPU. */
export function meshOf(scene: Scene, { arrays, indices, material }: Omit<Batch, 'pieces'>, twin?: Mesh): Mesh {
  const mesh = makeMesh('model', scene, {}, []);
  for (const [kind, values] of Object.entries(arrays) as [VertexKind, Float32Array][]) {
    const shared = twin?.getVertexBuffer(kind);
    if (shared) mesh.setVerticesBuffer(shared);
    else mesh.setVerticesData(kind, values, false, WIDTHS[kind]);
  }
  mesh.setIndices(mesh.getTotalVertices() > 0xffff ? indices : Uint16Array.from(indices));
  mesh.material = material;
  mesh.hasVertexAlpha = Boolean(material.transparencyMode);
  mesh.receiveShadows = true;
  mesh.isVisible = false;
  return mesh;
}
