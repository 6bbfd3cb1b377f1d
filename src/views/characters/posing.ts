// Helpers for characters that are posed from separate props.
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { getVector } from '../../ecs/field';
import { fromAngles, IDENTITY, rotate, type Quaternion } from '../../math/quaternion';
import { lerp } from '../../math/scalar';
import { add, fromTriple, scale, subtract, vector, ZERO, type Triple, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { Part } from '../../render/geometry/part';
import { BOTH } from '../../render/models/rods';
import { matrixOf, type Prop } from '../../render/props/props';
import { eyeball, eyelid, type Eyes } from './eyes';

/** Draws a prop at a place in the world, in the light of whoever it is part of. */
export type DrawProp = (prop: Prop, matrix: Matrix) => void;

/** Things this far out of view, in metres, are still drawn for their shadows. */
export const SHADOW_REACH = 2.5;

export function piece(key: string, parts: () => Part[], slight = false): Prop {
  return { key, parts, slight };
}

export function uniformly(times: number): Vector {
  return vector(times, times, times);
}

/** From a layout that stands on its base to the world. */
export function standOf({ world, poses }: Frame, id: number, layout: Triple): Matrix {
  const size = getVector(world.columns.size, id);
  return matrixOf(vector(0, -size.y / 2, 0), IDENTITY, scaleFrom(layout, size)).multiply(
    matrixOf(poses.position(id), poses.rotation(id)),
  );
}

export function turnedAbout(pivot: Triple, rotation: Quaternion, shift: Vector = ZERO): Matrix {
  const at = fromTriple(pivot);
  return matrixOf(add(subtract(at, rotate(rotation, at)), shift), rotation);
}

export function moved(x: number, y: number, z: number): Matrix {
  return Matrix.Translation(x, y, z);
}

const EYEBALL = piece('eyeball', eyeball, true);

/** `open` runs from 0 to 1. `gaze` turns the eye on each side. */
export function drawEyes(
  put: DrawProp,
  eyes: Eyes,
  head: Matrix,
  open: number,
  gaze: (side: number) => Quaternion,
): void {
  const { at, across, lid, droop, frown } = eyes;
  const eyelids = piece(`eyelid ${lid}`, () => eyelid(lid), true);
  for (const side of BOTH) {
    const [centre, size] = [vector(side * at[0], at[1], at[2]), uniformly(across)];
    put(EYEBALL, matrixOf(centre, gaze(side), size).multiply(head));
    const lowered = matrixOf(ZERO, fromAngles(0, -lerp(88, droop, open)), size);
    put(eyelids, lowered.multiply(matrixOf(centre, fromAngles(0, 0, side * frown))).multiply(head));
  }
}

/** How many times larger than its layout something is, along each axis. */
export function scaleFrom(layout: Triple, size: Vector): Vector {
  return vector(size.x / layout[0], size.y / layout[1], size.z / layout[2]);
}

/** Parts that were laid out in `layout`, fittedTo round the centre of `size` without changing shape. */
export function fittedTo(parts: readonly Part[], layout: Triple, size: Vector): Part[] {
  const { x, y, z } = scaleFrom(layout, size);
  const times = Math.min(x, y, z);
  const grown = (v: Vector): Vector => scale(v, times);
  return parts.map((each) => ({
    ...each,
    centre: add(grown(each.centre), vector(0, -size.y / 2, 0)),
    size: grown(each.size),
    round: (each.round ?? 0) * times,
  }));
}

/** Each number of `from`, taken a share of the way to that of `to`. */
export function mixed<Key extends string>(
  from: Record<Key, number>,
  to: Record<Key, number>,
  share: number,
): Record<Key, number> {
  const result = { ...to };
  for (const key in to) result[key] = lerp(from[key], to[key], share);
  return result;
}
