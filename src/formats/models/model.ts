import { LARGEST_NUMBER } from '../../ecs/field';
import type { Task } from '../../math/task';
import { InputError } from '../errors';
import type { ModelMaterial } from './material';
import type { Clip, ModelNode } from './nodes';

export const MOST_TRIANGLES = 2_000_000;
/** So that a model's extent is a valid `size`. */
const LARGEST_COORDINATE = LARGEST_NUMBER / 2;

/** The bytes at a path that is relative to the level, or undefined if nothing is there. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

/** The file access, warnings and scheduling that the page or the command provides to the model readers. */
export interface FileReading {
  readFile: ReadFile;
  warn(message: string): void;
  /** Runs slow work to its end. */
  run<Result>(task: Task<Result>): Result | Promise<Result>;
}

export interface Reading extends FileReading {
  /** Starts a Draco decoder, whose WebAssembly the page fetches and the command reads from disk. */
  loadDraco(): Promise<object>;
}

/** An OBJ file as flat arrays, with every face triangulated. */
export interface Obj {
  positions: number[];
  /** Three for each position, in sRGB from 0 to 1. */
  colors: number[];
  uvs: number[];
  normals: number[];
  /** For each corner of each triangle: its position, its UV and its normal. The last two may be -1. */
  corners: number[];
  /** For each triangle: its index in `objectNames` and in `materialNames`. Either may be -1. */
  objects: number[];
  materials: number[];
  materialNames: string[];
  objectNames: string[];
  libraries: string[];
}

export type Decoder = 'draco' | 'meshopt' | 'ktx2';

/** A file as both collision and drawing use it. */
export interface ParsedModel {
  file: string;
  /** The nodes of its scene, each after its parent. An OBJ has one for each object. */
  nodes: readonly ModelNode[];
  /** Each object's triangles at rest, as nine numbers each, in the file's axes. */
  objects: readonly Float64Array[];
  /** The node that each object belongs to. */
  objectNodes: readonly number[];
  materials: readonly (ModelMaterial | undefined)[];
  clips: readonly Clip[];
  /** What it takes to read and draw it. A build may leave out the others. */
  decoders: readonly Decoder[];
}

export function refuseModel(file: string, fault: string): never {
  throw new InputError(`${file}: ${fault}`);
}

export function checkTriangleCount(file: string, count: number): void {
  if (count > MOST_TRIANGLES) refuseModel(file, `has more than the limit of ${MOST_TRIANGLES} triangles`);
}

/** What is wrong with a coordinate, if anything is. */
export function faultOfCoordinate(value: number): string | undefined {
  if (!Number.isFinite(value)) return 'is not a finite number';
  return Math.abs(value) > LARGEST_COORDINATE ? `is beyond the limit of ±${LARGEST_COORDINATE}` : undefined;
}
