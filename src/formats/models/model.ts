import { LARGEST_NUMBER } from '../../ecs/field';
import type { Task } from '../../math/task';
import type { Triple } from '../../math/vector';
import { InputError } from '../errors';
import type { Gltf } from './gltf-schema';

export const MOST_TRIANGLES = 2_000_000;
/** So that a model's extent is a valid `size`. */
const LARGEST_COORDINATE = LARGEST_NUMBER / 2;

/** The bytes at a path that is relative to the level, or undefined if nothing is there. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

/** The file access, warnings and scheduling that the page or the command provides to the model readers. */
export interface Reading {
  readFile: ReadFile;
  warn(message: string): void;
  /** Runs slow work to its end. */
  run<Result>(task: Task<Result>): Result | Promise<Result>;
}

export interface ModelTexture {
  /** Its name in messages. */
  name: string;
  bytes: Uint8Array;
}

export interface ModelMaterial {
  /** Both in linear light. */
  color: Triple;
  glow: Triple;
  opacity: number;
  texture?: ModelTexture;
  /** Whether the texture's transparent pixels are discarded (alpha test). */
  cutOut?: boolean;
  /** Which UV set the texture uses, and the UV transform. `rotation` is in radians. */
  mapping?: { set?: number; scale?: readonly number[]; rotation?: number; offset?: readonly number[] };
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
  /** For each triangle: its object, and its index in `materialNames` or else -1. */
  objects: number[];
  materials: number[];
  materialNames: string[];
  libraries: string[];
}

export interface ParsedModel {
  file: string;
  /** Each object's triangles, as nine numbers each, in the file's axes. */
  objects: readonly Float64Array[];
  materials: readonly (ModelMaterial | undefined)[];
  /** What the renderer draws. A glTF's buffers are all in `binary`. */
  contents: { obj: Obj } | { gltf: Gltf; binary: Uint8Array };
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
