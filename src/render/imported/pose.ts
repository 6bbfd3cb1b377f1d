import { compose, multiply, type Matrix } from '../../formats/models/matrix';
import type { ParsedModel } from '../../formats/models/model';
import { valueAt, type Clip, type ModelNode, type Track } from '../../formats/models/nodes';

type Parts = Record<Track['path'], number[]>;

/** A clip at one moment. With no clip it is the rest pose. */
export interface Moment {
  clip: Clip | undefined;
  time: number;
}

/** The last key at or before a time, or else the first. */
function keyAt(times: ArrayLike<number>, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Moves `values` a share of the way to `to`: along the shorter arc for a rotation, and otherwise in a line. */
function mixInto(values: number[], to: (part: number) => number, share: number, isRotation: boolean): void {
  let [keep, take] = [1 - share, share];
  if (isRotation) {
    const cosine = values.reduce((sum, value, part) => sum + value * to(part), 0);
    const angle = Math.acos(Math.min(1, Math.abs(cosine)));
    if (angle > 1e-3)
      [keep, take] = [Math.sin(keep * angle) / Math.sin(angle), Math.sin(take * angle) / Math.sin(angle)];
    if (cosine < 0) take = -take;
  }
  for (let part = 0; part < values.length; part++) values[part] = keep * values[part] + take * to(part);
}

function sample({ times, keys, interpolation, path }: Track, time: number): number[] {
  const key = keyAt(times, time);
  const span = key + 1 < times.length ? times[key + 1] - times[key] : 0;
  const t = span > 0 ? Math.max(0, (time - times[key]) / span) : 0;
  const isSpline = interpolation === 'CUBICSPLINE';
  const item = isSpline ? key * 3 + 1 : key;
  const values: number[] = [];
  for (let part = 0; part < keys.width; part++) values.push(valueAt(keys, item, part));
  if (t > 0 && interpolation === 'LINEAR')
    mixInto(values, (part) => valueAt(keys, key + 1, part), t, path === 'rotation');
  if (t > 0 && isSpline) {
    // Hermite's weights for this value, its tangent out, the next one's tangent in, and the next value.
    const shares = [1 - t * t * (3 - 2 * t), span * t * (1 - t) ** 2, span * t * t * (t - 1), t * t * (3 - 2 * t)];
    for (let part = 0; part < keys.width; part++)
      values[part] = shares.reduce((sum, share, i) => sum + share * valueAt(keys, item + i, part), 0);
  }
  const length = path === 'rotation' ? Math.hypot(...values) || 1 : 1;
  return length === 1 ? values : values.map((value) => value / length);
}

/** By node: the parts that a clip sets. */
function partsAt({ clip, time }: Moment): Map<number, Partial<Parts>> {
  const parts = new Map<number, Partial<Parts>>();
  for (const track of clip?.tracks ?? []) {
    const own = parts.get(track.node) ?? {};
    own[track.path] = sample(track, time);
    parts.set(track.node, own);
  }
  return parts;
}

/** Each node's place in the file's axes, and the weights of its morph targets. */
export interface Pose {
  matrices: readonly Matrix[];
  weights: readonly ArrayLike<number>[];
}

/** `local` gives a node's place in its parent, or undefined to leave it at rest. */
export function placeNodes(nodes: readonly ModelNode[], local: (node: number) => Matrix | undefined): Matrix[] {
  const matrices: Matrix[] = [];
  for (const [node, { parent, matrix }] of nodes.entries()) {
    const own = local(node) ?? matrix;
    matrices.push(parent < 0 ? own : multiply(matrices[parent], own));
  }
  return matrices;
}

/** One moment with a `share` of another mixed in. What a clip does not move is at rest in it. */
export function poseAt({ nodes }: ParsedModel, moment: Moment, other?: Moment & { share: number }): Pose {
  const parts = partsAt(moment);
  const mixed = other && other.share > 0 ? partsAt(other) : undefined;
  const partOf = (node: number, path: Track['path']): readonly number[] => {
    const [rest, own, to] = [nodes[node][path], parts.get(node)?.[path], mixed?.get(node)?.[path]];
    if (!other || !mixed || !(own ?? to)) return own ?? rest;
    // A node need not list the weights that are 0.
    const values = own ?? (to ?? []).map((_, part) => rest.at(part) ?? 0);
    mixInto(values, (part) => (to ?? rest).at(part) ?? 0, other.share, path === 'rotation');
    return values;
  };
  const isMoved = (own?: Partial<Parts>): boolean => Boolean(own?.translation ?? own?.rotation ?? own?.scale);
  return {
    matrices: placeNodes(nodes, (node) =>
      isMoved(parts.get(node)) || isMoved(mixed?.get(node))
        ? compose(partOf(node, 'translation'), partOf(node, 'rotation'), partOf(node, 'scale'))
        : undefined,
    ),
    weights: nodes.map((_, node) => partOf(node, 'weights')),
  };
}
