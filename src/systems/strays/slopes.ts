import { sweep, type Convex } from '../../math/sweep';
import { vector, type Vector } from '../../math/vector';
import { SKIN, UNDERSIDE, type Course, type CourseContext } from './course';
import { clearanceOf, groundAt, isUnderfoot, isWalkable, ROUNDING, sceneryIn, STEEPEST, type Ground } from './ground';
import { putOnGround } from './standing';

// Off a level floor a stray goes in short straight legs, each aimed at the ground at its end.

/** The ground is sampled this many metres apart. */
const STRIDE = 0.3;
/** A leg cuts the corner where the slope changes, by less than this many metres. */
const SAG = 0.16;

interface Path {
  /** Where the leg starts, and its level direction. */
  from: Vector;
  way: Vector;
  half: Vector;
  /** Metres from a stray's centre to its front. */
  nose: number;
  pieces: readonly Convex[];
}

/** The ground `length` metres on from `ground`, which is `along` metres into the path, if a stray can get there. */
function stride(path: Path, ground: Ground, along: number, length: number): Ground | undefined {
  const { from, way, half, nose, pieces } = path;
  const [x, z] = [from.x + way.x * (along + length), from.z + way.z * (along + length)];
  const most = STEEPEST * length + UNDERSIDE;
  const next = groundAt(pieces, x, z, ground.height - most, ground.height + most);
  if (!next || !isWalkable(next)) return undefined;

  // A change of height that neither slope accounts for is a step.
  const rise = next.height - ground.height;
  const [before, after] = [ground, next].map(({ slopeX, slopeZ }) => (slopeX * way.x + slopeZ * way.z) * length);
  if (rise < Math.min(before, after) - UNDERSIDE || rise > Math.max(before, after) + UNDERSIDE) return undefined;

  const drop = STEEPEST * nose + UNDERSIDE;
  if (!groundAt(pieces, x + way.x * nose, z + way.z * nose, next.height - drop, next.height + drop)) return undefined;

  const box = clearanceOf(x - way.x * length, z - way.z * length, half, ground);
  const end = clearanceOf(x, z, half, next);
  const move = vector(way.x * length, end.centre.y - box.centre.y, way.z * length);
  const isInTheWay = (piece: Convex): boolean =>
    !isUnderfoot(piece, end) && !isUnderfoot(piece, box) && sweep(box, move, piece) !== undefined;
  return pieces.some(isInTheWay) ? undefined : next;
}

/** Starts a new leg of at most `room` metres from where this tick's step began, if there is one for it to take. */
export function followGround(id: number, room: number, columns: Course, dt: number, world: CourseContext): void {
  const { position, velocity, size, stray } = columns;
  const speed = stray.speed[id];
  const foot = position.y[id] - velocity.y[id] * dt - size.y[id] / 2;
  const from = vector(position.x[id] - velocity.x[id] * dt, foot, position.z[id] - velocity.z[id] * dt);
  const way = vector(velocity.x[id] / speed, 0, velocity.z[id] / speed);
  const half = vector(stray.halfX[id], size.y[id] / 2, stray.halfZ[id]);
  const length = Math.min(room, Math.max(STRIDE, speed * dt + 2 * SKIN));
  const [endX, endZ] = [from.x + way.x * length, from.z + way.z * length];
  const climb = STEEPEST * (length + half.x + half.z) + SAG;
  const low = vector(Math.min(from.x, endX) - half.x, foot - climb, Math.min(from.z, endZ) - half.z);
  const high = vector(Math.max(from.x, endX) + half.x, foot + climb + size.y[id], Math.max(from.z, endZ) + half.z);
  const path = { from, way, half, nose: size.z[id] / 2, pieces: sceneryIn({ low, high }, world) };

  const start = groundAt(path.pieces, from.x, from.z, foot - SAG, foot + SAG);
  if (!start) {
    // It has been moved, or its floor has gone.
    velocity.y[id] = stray.ahead[id] = stray.behind[id] = 0;
    putOnGround(id, columns, world);
    return;
  }
  let end: Ground | undefined = start;
  const strides = Math.ceil(length / STRIDE);
  for (let i = 0; end && i < strides; i++) end = stride(path, end, (i * length) / strides, length / strides);
  if (!end) return;

  const rise = Math.abs(end.height - foot) < ROUNDING / 2 ? 0 : ((end.height - foot) / length) * speed;
  if (rise !== velocity.y[id]) {
    position.y[id] += (rise - velocity.y[id]) * dt;
    velocity.y[id] = rise;
    stray.behind[id] = 0;
  }
  stray.slopeX[id] = (start.slopeX + end.slopeX) / 2;
  stray.slopeZ[id] = (start.slopeZ + end.slopeZ) / 2;
  stray.ahead[id] = length - SKIN;
}
