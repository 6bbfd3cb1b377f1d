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
    // A child's own motion is in its parent's axes.
    ...(!piece.parent && {
      ...(piece.spin && { spin: turned(piece.spin) }),
      ...(piece.lift?.travel && { lift: { ...piece.lift, travel: turned(piece.lift.travel) } }),
      ...(piece.velocity && { velocity: turned(piece.velocity) }),
      ...(piece.door?.travel && { door: { ...piece.door, travel: turned(piece.door.travel) } }),
    }),
    ...(piece.conveyor?.velocity && { conveyor: { ...piece.conveyor, velocity: turned(piece.conveyor.velocity) } }),
    ...(piece.checkpoint && {
      checkpoint: {
        ...piece.checkpoint,
        view: (piece.checkpoint.view ?? 0) + yaw,
        ...(piece.checkpoint.offset && { offset: turned(piece.checkpoint.offset) }),
      },
    }),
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
