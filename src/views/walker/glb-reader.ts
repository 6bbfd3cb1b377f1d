import { InputError } from '../../formats/errors';
import { readGltf } from '../../formats/models/gltf/read';
import type { ParsedModel } from '../../formats/models/model';
import { countOf, valueAt, type Clip } from '../../formats/models/nodes';
import { finish } from '../../math/task';
import type { AnimationClip, Clips } from './clips';
import { CLIPS, type Joint } from './rig';

export interface WalkerModel {
  model: ParsedModel;
  clips: Clips;
}

/** The walker blends its clips itself, so that it can bend its limbs afterwards. */
function clipOf({ seconds, tracks }: Clip, { nodes }: ParsedModel): AnimationClip {
  const clip: AnimationClip = { seconds, positions: {}, rotations: {} };
  for (const { node, path, keys } of tracks) {
    const joint = nodes[node].name as Joint;
    const points = Array.from({ length: countOf(keys) }, (_, key) => {
      const [x, y, z] = [0, 1, 2].map((part) => valueAt(keys, key, part));
      return { x, y, z };
    });
    if (path === 'translation') clip.positions[joint] = points;
    else clip.rotations[joint] = points.map((point, key) => ({ ...point, w: valueAt(keys, key, 3) }));
  }
  return clip;
}

/** Throws an InputError that names the file. */
export async function readWalker(file: string, bytes: Uint8Array): Promise<WalkerModel> {
  const refuse = (fault: string): never => {
    throw new InputError(fault);
  };
  const model = await readGltf(file, bytes, {
    readFile: () => Promise.resolve(undefined),
    warn: refuse,
    run: finish,
    loadDraco: () => refuse(`${file}: it must not be compressed`),
  });
  const clips = CLIPS.map((name) => {
    const clip = model.clips.find((each) => each.name === name) ?? refuse(`${file}: it has no clip "${name}"`);
    return [name, clipOf(clip, model)];
  });
  return { model, clips: Object.fromEntries(clips) as Clips };
}
