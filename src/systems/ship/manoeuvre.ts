import { fromAxisAngle, multiply, unit } from '../../math/quaternion';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import { add, addScaled, cross, dot, length, normalize, scale, subtract, ZERO, type Vector } from '../../math/vector';
import { deflect } from '../character/slide';
import type { ContactVolumes, Facet, Pose, Touch } from './contacts';

// The volumes never reach a facet: a move stops short of it, and each step of a turn is smaller than the gap there is.

/** In metres. A move stops at GAP, and the ship then stands off to SKIN, so that the seams of a wall pass beneath it. */
export const GAP = 0.015;
export const SKIN = 0.04;
/** A turn that would leave less than this is refused. */
const PINCHED = GAP * 0.6;
/** Three walls stop a ship, so one more try than that is enough. */
const MOST_BUMPS = 4;
const MOST_TURNS = 6;

/** One ship among the facets round it, for one tick. */
export class Manoeuvre {
  readonly touches: Touch[] = [];

  /** `radius` holds every volume. */
  constructor(
    private readonly volumes: ContactVolumes,
    private readonly radius: number,
    public pose: Pose,
    private readonly facets: readonly Facet[],
  ) {}

  /** Moves by `delta`, scraping along whatever is met. */
  slide(delta: Vector, facets = this.facets): void {
    const planes: Vector[] = [];
    for (let left = delta, share = 1; planes.length < MOST_BUMPS && length(left) > 1e-9;) {
      const met = this.volumes.sweep(this.pose, left, facets, GAP);
      this.shift(scale(left, met?.time ?? 1));
      if (!met) return;
      this.touches.push(met);
      planes.push(met.normal);
      share *= 1 - met.time;
      left = deflect(scale(delta, share), planes);
    }
  }

  /** Turns about the axis of `turn` by its length in degrees, levering off what is in the way. False if it jammed. */
  turn(turn: Vector): boolean {
    const [axis, perDegree] = [normalize(turn), this.radius * RADIANS_PER_DEGREE];
    let left = length(turn);
    let gap = this.standOff(left * perDegree + SKIN);
    for (let steps = 0; left > 1e-9 && steps < MOST_TURNS; steps++) {
      const before = this.pose;
      const step = Math.min(left, (0.9 * gap) / perDegree);
      this.pose = { ...before, rotation: unit(multiply(fromAxisAngle(axis, step), before.rotation)) };
      left -= step;
      if (gap - step * perDegree >= SKIN) return true;
      const after = this.standOff(left * perDegree + SKIN, turn);
      if (after < Math.min(gap, PINCHED)) {
        this.pose = before;
        return false;
      }
      gap = after;
    }
    return true;
  }

  private shift(delta: Vector): void {
    this.pose = { ...this.pose, position: add(this.pose.position, delta) };
  }

  /** Backs away from whatever is within the skin, and gives the gap that is left, up to `reach`. */
  private standOff(reach: number, turn = ZERO): number {
    const near = this.volumes.near(this.pose, this.facets, reach);
    const nearest = near.at(0);
    if (!nearest || nearest.distance >= SKIN - 1e-6) return nearest?.distance ?? reach;
    const swing = cross(turn, subtract(nearest.point, this.pose.position));
    if (nearest.distance < GAP && dot(swing, nearest.normal) < 0) this.touches.push(nearest);
    let push = ZERO;
    for (const { normal, distance } of near)
      push = addScaled(push, normal, Math.max(0, SKIN - distance - dot(push, normal)));
    // Between two walls it goes only as far as the middle, where it can still move along them.
    let share = Math.min(1, SKIN / Math.max(SKIN, length(push)));
    for (const { normal, distance } of near) {
      const closing = -dot(push, normal);
      if (closing > 0) share = Math.min(share, (distance - nearest.distance) / (2 * closing));
    }
    push = scale(push, share * (this.volumes.sweep(this.pose, scale(push, share), this.facets, PINCHED)?.time ?? 1));
    this.shift(push);
    // The plane between two triangles' nearest points still parts them, so this is never more than the true gap.
    return near.reduce(
      (gap, { normal, distance }) => Math.min(gap, distance + dot(push, normal)),
      reach - length(push),
    );
  }
}
