import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import type { ByComponent } from '../../ecs/registry';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';

export interface MeshContext {
  scene: Scene;
  world: World;
  id: number;
  /** The entity's, in metres. */
  size: Vector;
}

/** Times are the game's, in seconds, so they stand still in a pause. */
export interface MeshFrame {
  world: World;
  id: number;
  /** Since the mesh was made. */
  seconds: number;
  /** Since the last frame. */
  dt: number;
}

/** A mesh or a node with children. Its own position, rotation and scaling are relative to the entity. */
export type EntityMesh = TransformNode | { mesh: TransformNode; update?(frame: MeshFrame): void };

export type MeshMaker = (context: MeshContext) => EntityMesh;

export interface MeshView {
  /** Makes a Babylon mesh for each entity with this component, in place of its shape. Of several, the last counts. */
  readonly meshes?: ByComponent<MeshMaker>;
}
