import type { AnimationGroup } from '@babylonjs/core/Animations/animationGroup';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { decodeText } from '../../formats/json';
import { chunksOf, isGlb } from '../../formats/models/gltf-file';
import type { Quaternion } from '../../math/quaternion';
import { loadGltf } from '../../render/imported/gltf-loader';
import type { Surface } from '../../render/materials/looks';
import type { AnimationClip, Clips } from './clips';
import { CLIPS, JOINTS, type Joint } from './rig';

/** In the order of the file's primitives. */
const SURFACES: readonly Surface[] = ['paint', 'timber'];

export interface WalkerModel {
  meshes: readonly { mesh: Mesh; surface: Surface }[];
  joints: Record<Joint, TransformNode>;
  clips: Clips;
}

function byName<Name extends string, Item extends { name: string }, Value>(
  names: readonly Name[],
  items: readonly Item[],
  what: string,
  read: (item: Item) => Value,
): Record<Name, Value> {
  const entries = names.map((name) => {
    const item = items.find((each) => each.name === name);
    if (!item) throw new Error(`it has no ${what} "${name}"`);
    return [name, read(item)];
  });
  return Object.fromEntries(entries) as Record<Name, Value>;
}

/** Babylon would play a clip by the wall clock, so only its keys are kept. */
function clipOf(group: AnimationGroup): AnimationClip {
  const clip: AnimationClip = { seconds: 0, positions: {}, rotations: {} };
  for (const { target, animation } of group.targetedAnimations) {
    const keys = animation.getKeys().map(({ value }) => value as Quaternion);
    const tracks = animation.targetProperty === 'position' ? clip.positions : clip.rotations;
    tracks[(target as TransformNode).name as Joint] = keys;
    clip.seconds = group.to / animation.framePerSecond;
  }
  return clip;
}

/** Puts the walker's skinned meshes in a scene, with no materials yet. */
export async function readWalker(scene: Scene, bytes: Uint8Array): Promise<WalkerModel> {
  const { json, binary } = isGlb(bytes) ? chunksOf('the walker', bytes) : {};
  if (!json || !binary) throw new Error('it is not a binary glTF');
  const loaded = await loadGltf(scene, JSON.parse(decodeText(json)) as object, binary);
  loaded.addAllToScene();
  const skinned = loaded.meshes.filter(({ skeleton }) => skeleton) as Mesh[];
  if (skinned.length !== SURFACES.length) throw new Error(`it needs a skinned mesh for ${SURFACES.join(' and ')}`);
  return {
    meshes: skinned.map((mesh, i) => ({ mesh, surface: SURFACES[i] })),
    joints: byName(JOINTS, loaded.transformNodes, 'joint', (node) => node),
    clips: byName(CLIPS, loaded.animationGroups, 'clip', clipOf),
  };
}
