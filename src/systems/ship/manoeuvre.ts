import { fromAxisAngle, multiply, unit } from '../../math/quaternion';
import { RADIANS_PER_DEGREE } from '../../math/trig';
import {
  add,
  addScaled,
  clampLength,
  dot,
  length,
  normalize,
  scale,
  subtract,
  ZERO,
  type Vector,
} from '../../math/vector';
import { deflect } from '../core/slide';
import type { ContactVolumes, Facet, Near, ShipPose, Touch } from './contacts';

// The volumes never reach a facet: a move stops short of it, and each step of a turn is smaller than the gap there is.

/** In metres. A move stops at GAP, and the ship then backs off to SKIN, which leaves it room to turn. */
export const GAP = 0.015;
const SKIN = 0.04;
/** A turn that would leave less than this is refused. It is over GAP, so that the seams of a wall still pass by. */
export const MIN_TURN_CLEARANCE = 0.02;
/** Each contact in a move reduces the gap by this much, so that the rest of the same wall is not hit again. */
const GAP_STEP = 2e-4;
/** Three walls stop a ship, so one more try than that is enough. */
const MAX_BUMPS = 4;
const MAX_TURNS = 6;
const MAX_PUSHES = 5;
/** A turn of fewer degrees than this is none. */
const MIN_TURN = 1e-7;

/** One ship among the facets round it, for one tick. */
export class Manoeuvre {
  readonly touches: Touch[] = [];

  /** `radius` holds every volume. */
  constructor(
    private readonly volumes: ContactVolumes,
    private readonly radius: number,
    public pose: ShipPose,
    private readonly facets: readonly Facet[],
  ) {}

  /** Moves by `delta`, scraping along whatever is met. */
  slide(delta: Vector, facets = this.facets): void {
    const planes: Vector[] = [];
    for (let left = delta, share = 1; planes.length < MAX_BUMPS && length(left) > 1e-9;) {
      const met = this.volumes.sweep(this.pose, left, facets, GAP - planes.length * GAP_STEP);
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
    const axis = normalize(turn);
    const perDegree = this.radius * RADIANS_PER_DEGREE;
    let left = length(turn);
    if (left <= MIN_TURN) return true;
    let near = this.near(left * perDegree);
    for (let steps = 0; left > MIN_TURN && steps < MAX_TURNS; steps++) {
      const gap = this.standOff(near, left * perDegree + SKIN);
      const before = this.pose;
      const step = Math.min(left, (0.9 * gap) / perDegree);
      this.pose = { position: before.position, rotation: unit(multiply(fromAxisAngle(axis, step), before.rotation)) };
      left -= step;
      if (gap - step * perDegree >= SKIN) return true;
      near = this.near(left * perDegree);
      const nearest = near.at(0);
      if (!nearest || nearest.distance >= Math.min(gap, MIN_TURN_CLEARANCE)) continue;
      this.touches.push(nearest);
      if (this.standOff(near, left * perDegree + SKIN) < Math.min(gap, MIN_TURN_CLEARANCE)) {
        this.pose = before;
        return false;
      }
      near = this.near(left * perDegree);
    }
    return true;
  }

  /** Backs away from whatever is within the skin. Any of it that `pressing` leads into counts as touched. */
  settle(pressing = ZERO): void {
    const near = this.near(0);
    this.touches.push(...surfacesOf(near).filter(({ normal }) => dot(pressing, normal) < -1e-9));
    this.standOff(near, SKIN);
  }

  /** Backing off moves the ship by up to SKIN, so the search has to reach that much further. */
  private near(beyondSkin: number): Near[] {
    return this.volumes.near(this.pose, this.facets, 2 * SKIN + beyondSkin);
  }

  private shift(delta: Vector): void {
    this.pose = { position: add(this.pose.position, delta), rotation: this.pose.rotation };
  }

  /** Backs out of the skin of `near`, which is all that is within `reach` + SKIN, and gives the gap that is left. */
  private standOff(near: readonly Near[], reach: number): number {
    if (near.length === 0) return reach;
    // The plane between two triangles' nearest points still parts them, so this is never more than the true gap.
    const gapAfter = (push: Vector): number =>
      near.reduce((gap, { normal, distance }) => Math.min(gap, distance + dot(push, normal)), reach);
    let best = ZERO;
    // Between two walls there is no room for the whole skin, so it tries smaller gaps until one fits.
    for (let wanted = SKIN, tries = 0; tries < MAX_PUSHES && gapAfter(best) < wanted - 1e-9; tries++) {
      let push = ZERO;
      for (const { normal, distance } of surfacesOf(near))
        push = addScaled(push, normal, Math.max(0, wanted - distance - dot(push, normal)));
      push = clampLength(push, SKIN);
      if (gapAfter(push) > gapAfter(best)) best = push;
      wanted = (wanted + gapAfter(best)) / 2;
    }
    this.shift(best);
    return gapAfter(best);
  }
}

/** The contacts within the skin, nearest first, leaving out those that lie on a nearer one's surface. */
function surfacesOf(near: readonly Near[]): Near[] {
  const kept: Near[] = [];
  for (const each of near) {
    const isAhead = ({ point, normal }: Near): boolean => dot(subtract(each.point, point), normal) > GAP_STEP;
    if (each.distance < SKIN && kept.every(isAhead)) kept.push(each);
  }
  return kept;
}
