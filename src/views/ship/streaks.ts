import { Random } from '../../math/random';
import { smoothstep } from '../../math/scalar';
import { add, addScaled, cross, length, normalize, scale, vector, type Vector } from '../../math/vector';
import { linear } from '../../render/colors';
import type { TransparentBatch } from '../../render/effects/transparent-batch';

/** Motes hang still in a box of this many metres that repeats endlessly, so they show the true drift. */
const BOX = 36;
const random = new Random(5);
const MOTES = Array.from({ length: 160 }, () => scale(vector(random.next(), random.next(), random.next()), BOX));
const AIR = linear('#cfe4ff');
/** The seconds of travel that each is smeared over, and its half width as a share of its distance. */
const SMEAR = 0.045;
const WIDTH = 0.0022;

function wrap(metres: number): number {
  return metres - BOX * Math.round(metres / BOX);
}

/** The air rushing past an eye that moves at `velocity`. */
export function drawStreaks(transparent: TransparentBatch, eye: Vector, velocity: Vector): void {
  const rush = smoothstep(15, 60, length(velocity));
  if (rush === 0) return;
  const way = normalize(velocity);
  const smear = Math.min(length(velocity) * SMEAR, BOX / 8);
  for (const mote of MOTES) {
    const offset = vector(wrap(mote.x - eye.x), wrap(mote.y - eye.y), wrap(mote.z - eye.z));
    const aside = cross(offset, way);
    // The middle of the picture is left clear for flying by.
    const strength = 0.8 * rush * smoothstep(BOX / 2, BOX / 3, length(offset)) * smoothstep(2, 5, length(aside));
    if (strength === 0) continue;
    const [centre, side] = [add(eye, offset), scale(normalize(aside), length(offset) * WIDTH)];
    const corners = [
      addScaled(centre, way, smear),
      add(centre, side),
      addScaled(centre, way, -smear / 3),
      addScaled(centre, side, -1),
    ] as const;
    transparent.add(corners, [0, strength, 0, strength], AIR, 0);
  }
}
