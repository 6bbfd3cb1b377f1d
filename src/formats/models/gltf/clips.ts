import type { Animation, AnimationChannel, Node } from '@gltf-transform/core';
import { LARGEST_NUMBER } from '../../../ecs/field';
import type { Clip, ModelNode, Track } from '../nodes';
import { attributeOf } from './primitives';

const WIDTHS = { translation: 3, rotation: 4, scale: 3 };

/** How many morph targets a node has. */
function targetCount({ primitives }: ModelNode): number {
  return primitives.reduce((most, { targets }) => Math.max(most, targets.length), 0);
}

/** Undefined if its keys do not match its times. */
function trackOf(channel: AnimationChannel, path: Track['path'], node: number, width: number): Track | undefined {
  const sampler = channel.getSampler();
  const [input, output] = [sampler?.getInput(), sampler?.getOutput()];
  if (!sampler || !input || !output) return undefined;
  const [times, keys, interpolation] = [attributeOf(input).values, attributeOf(output), sampler.getInterpolation()];
  const last = times[times.length - 1];
  const wanted = times.length * width * (interpolation === 'CUBICSPLINE' ? 3 : 1);
  const isSound = keys.values.length === wanted && last >= 0 && last <= LARGEST_NUMBER;
  return isSound ? { node, path, interpolation, times, keys: { ...keys, width } } : undefined;
}

/** Leaves out what moves no node of the scene, and warns of what is damaged. `places` finds a node in `nodes`. */
export function clipOf(
  animation: Animation,
  index: number,
  nodes: readonly ModelNode[],
  places: ReadonlyMap<Node | null, number>,
  warn: (fault: string) => void,
): Clip {
  const tracks = animation.listChannels().map((channel) => {
    const [node, path] = [places.get(channel.getTargetNode()), channel.getTargetPath()];
    if (node === undefined || path === null || !(path === 'weights' || Object.hasOwn(WIDTHS, path))) return [];
    const width = path === 'weights' ? targetCount(nodes[node]) : WIDTHS[path];
    return width === 0 ? [] : trackOf(channel, path, node, width);
  });
  if (tracks.includes(undefined)) warn(`animations[${index}] has a damaged channel; playing it without that`);
  const sound = tracks.flatMap((track) => track ?? []);
  const seconds = sound.reduce((most, { times }) => Math.max(most, times[times.length - 1]), 0);
  return { name: animation.getName() || `animation${index}`, seconds, tracks: sound };
}
