import { fromAngles, rotate } from '../../math/quaternion';
import { add, fromTriple, toTriple, type Triple } from '../../math/vector';
import type { Piece } from './boxes';

/** Moves pieces that were built round the origin, facing +Z, to stand at `position` and face `yaw`. */
export function stand(position: Triple, yaw: number, pieces: readonly Piece[]): Piece[] {
  const turn = fromAngles(yaw);
  const turned = (v: Triple): Triple => toTriple(rotate(turn, fromTriple(v)));
  return pieces.map((piece) => ({
    ...piece,
    position: toTriple(add(fromTriple(position), fromTriple(turned(piece.position)))),
    yaw: (piece.yaw ?? 0) + yaw,
    ...(piece.spin && { spin: turned(piece.spin) }),
    ...(piece.lift?.travel && { lift: { ...piece.lift, travel: turned(piece.lift.travel) } }),
  }));
}
