import { fromAngles, rotate } from '../../math/quaternion';
import { add, fromTriple, toTriple, type Triple } from '../../math/vector';
import type { Placement } from '../../world/prefab';

/**
 * Moves pieces that were built round the origin, facing +Z, to stand at `position` and face `yaw`. `wholeOf` adds the
 * values that a piece inherits, so that those turn too.
 */
export function stand<Name extends string>(
  position: Triple,
  yaw: number,
  pieces: readonly Placement<Name>[],
  wholeOf: (piece: Placement<Name>) => Omit<Placement, 'position'> = (piece) => piece,
): Placement<Name>[] {
  const turn = fromAngles(yaw);
  const turned = (v: Triple): Triple => toTriple(rotate(turn, fromTriple(v)));
  const moved = (v: Triple): Triple => toTriple(add(fromTriple(position), fromTriple(turned(v))));
  return pieces.map((piece) => {
    const whole = wholeOf(piece);
    const { spin, lift, velocity, door, conveyor, checkpoint, wind, launcher, joint, pipe, keepsake } = whole;
    return {
      ...piece,
      position: moved(piece.position),
      yaw: (whole.yaw ?? 0) + yaw,
      // A child's own motion is in its parent's axes.
      ...(!whole.parent && {
        ...(spin && { spin: turned(spin) }),
        ...(lift?.travel && { lift: { ...piece.lift, travel: turned(lift.travel) } }),
        ...(velocity && { velocity: turned(velocity) }),
        ...(door?.travel && { door: { ...piece.door, travel: turned(door.travel) } }),
      }),
      ...(conveyor?.velocity && { conveyor: { ...piece.conveyor, velocity: turned(conveyor.velocity) } }),
      ...(checkpoint && {
        checkpoint: {
          ...piece.checkpoint,
          view: (checkpoint.view ?? 0) + yaw,
          ...(checkpoint.offset && { offset: turned(checkpoint.offset) }),
        },
      }),
      ...(wind?.force && { wind: { ...piece.wind, force: turned(wind.force) } }),
      ...(launcher?.velocity && { launcher: { ...piece.launcher, velocity: turned(launcher.velocity) } }),
      ...(pipe?.axis && { pipe: { ...piece.pipe, axis: turned(pipe.axis) } }),
      ...(keepsake?.home && { keepsake: { ...piece.keepsake, home: moved(keepsake.home) } }),
      ...(joint && {
        joint: {
          ...piece.joint,
          ...(joint.at && { at: moved(joint.at) }),
          ...(joint.axis && { axis: turned(joint.axis) }),
        },
      }),
    };
  });
}
