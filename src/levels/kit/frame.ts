import { fromAngles, rotate } from '../../math/quaternion';
import { add, fromTriple, toTriple, type Triple } from '../../math/vector';
import type { Placement } from '../../world/prefab';

/** Moves pieces that were built round the origin, facing +Z, to stand at `position` and face `yaw`. */
export function stand<Name extends string>(
  position: Triple,
  yaw: number,
  pieces: readonly Placement<Name>[],
): Placement<Name>[] {
  const turn = fromAngles(yaw);
  const turned = (v: Triple): Triple => toTriple(rotate(turn, fromTriple(v)));
  const moved = (v: Triple): Triple => toTriple(add(fromTriple(position), fromTriple(turned(v))));
  return pieces.map((piece) => ({
    ...piece,
    position: moved(piece.position),
    yaw: (piece.yaw ?? 0) + yaw,
    ...(piece.spin && { spin: turned(piece.spin) }),
    ...(piece.lift?.travel && { lift: { ...piece.lift, travel: turned(piece.lift.travel) } }),
    ...(piece.wind?.force && { wind: { ...piece.wind, force: turned(piece.wind.force) } }),
    ...(piece.launcher?.velocity && { launcher: { ...piece.launcher, velocity: turned(piece.launcher.velocity) } }),
    ...(piece.joint && {
      joint: {
        ...piece.joint,
        ...(piece.joint.at && { at: moved(piece.joint.at) }),
        ...(piece.joint.axis && { axis: turned(piece.joint.axis) }),
      },
    }),
  }));
}
