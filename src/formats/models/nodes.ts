import type { ModelMaterial } from './material';
import type { Matrix } from './matrix';

/** `width` numbers for each vertex or key, as the file stores them. */
export interface Attribute {
  values: ArrayLike<number>;
  width: number;
  /** For normalised integers, the value that stands for 1. */
  one?: number;
}

export function valueAt({ values, width, one }: Attribute, item: number, part: number): number {
  const value = values[item * width + part];
  return one === undefined ? value : Math.max(-1, value / one);
}

export function countOf({ values, width }: Attribute): number {
  return values.length / width;
}

/** Triangles of one material. */
export interface Primitive {
  material?: ModelMaterial;
  /** Three for each triangle. */
  indices: ArrayLike<number>;
  positions: Attribute;
  /** A triangle without them, or with one of no length, is shaded flat. */
  normals?: Attribute;
  tangents?: Attribute;
  /** By set. V counts from the top of a picture. */
  uvs: readonly (Attribute | undefined)[];
  /** In linear light, with or without alpha. */
  colors?: Attribute;
  /** Each holds four joints of the node's skin for each vertex. */
  influences: readonly { joints: Attribute; weights: Attribute }[];
  /** What each morph target adds. */
  targets: readonly { positions?: Attribute; normals?: Attribute }[];
}

export interface Joint {
  node: number;
  inverseBind: Matrix;
}

export interface ModelNode {
  name: string;
  /** -1 for a root. */
  parent: number;
  /** Its place in its parent at rest, whole and in the parts that clips move. */
  matrix: Matrix;
  translation: readonly number[];
  rotation: readonly number[];
  scale: readonly number[];
  /** Of its morph targets, at rest. */
  weights: readonly number[];
  primitives: readonly Primitive[];
  /** A skinned primitive follows these, and not the node. */
  joints?: readonly Joint[];
  /** Where each copy of its primitives is, in its own axes. */
  instances?: readonly Matrix[];
}

export interface Track {
  node: number;
  path: 'translation' | 'rotation' | 'scale' | 'weights';
  interpolation: 'LINEAR' | 'STEP' | 'CUBICSPLINE';
  /** In seconds. */
  times: ArrayLike<number>;
  /** One for each time, or three for a spline: the tangent in, the value and the tangent out. */
  keys: Attribute;
}

export interface Clip {
  name: string;
  seconds: number;
  tracks: readonly Track[];
}

/** For each node, whether it or an ancestor has one of these names. */
export function hiddenNodes(nodes: readonly ModelNode[], names: readonly string[]): boolean[] {
  const [named, hidden] = [new Set(names), [] as boolean[]];
  for (const { name, parent } of nodes) hidden.push(named.has(name) || (parent >= 0 && hidden[parent]));
  return hidden;
}
