import { between, multiply, rotate, type Quaternion } from '../../math/quaternion';
import { distanceTo, grown, rayDistance, type Solid } from '../../math/solid';
import { boxesOf } from '../../math/solid-tree';
import { addScaled, scale, vector, type Vector } from '../../math/vector';
import type { Part } from '../geometry/part';
import { PROBE_REACH } from './influence';
import { Nearby } from './nearby';

/** Occlusion is sampled at these heights over a surface, in metres, with these weights. */
const PROBE_HEIGHTS = [PROBE_REACH, 1.1, 0.55, 0.22];
const PROBE_WEIGHTS = [0.16, 0.24, 0.26, 0.2];
/** Parts thinner than this, in metres, would fall between the vertices and only blotch them. */
const THINNEST = 0.24;
/** Clear of the surface's own box, in metres. */
export const LIFT = 0.03;
export const SUN_RANGE = 200;

function occluderOf({ form, centre, rotation, size, round = 0 }: Part): Solid[] {
  if (form.kind === 'sphere' && size.x >= THINNEST)
    return [{ shape: 'sphere', centre, rotation, half: scale(size, 0.5) }];
  if (form.kind === 'lump' && size.y >= THINNEST)
    return [{ shape: 'cylinder', centre, rotation, half: scale(size, 0.36) }];
  if ((form.kind !== 'box' && form.kind !== 'lathe') || Math.min(size.x, size.y, size.z) < THINNEST) return [];
  if (form.kind === 'box') {
    // Drawn in so far that it buries none of its own rounded corners.
    const radius = Math.min(round, Math.min(size.x, size.y, size.z) / 2);
    const inset = Math.max(0, radius - (radius + 0.99 * LIFT) / Math.sqrt(3));
    return [grown({ shape: 'box', centre, rotation, half: scale(size, 0.5) }, -inset)];
  }
  // A ball or cone fills only the middle of its cylinder.
  const share = form.smooth || form.profile[2]?.[0] < 0.3 ? 0.3 : 0.5;
  return [{ shape: 'cylinder', centre, rotation, half: scale(size, share) }];
}

/** The simple solids by which some parts shade and bury each other. */
export class Occluders {
  private readonly solids: readonly Solid[];
  private readonly intoSunAxes: Quaternion;
  private readonly probed: Nearby;
  private readonly touching: Nearby;
  /** In axes where the sun is along +Z, so that a ray to it is a box. */
  private readonly sunward: Nearby;
  /** What hid the sun last is likely to again. */
  private shading: Solid | undefined;
  private readonly nearest = new Float64Array(PROBE_HEIGHTS.length);

  constructor(
    parts: readonly Part[],
    private readonly towardSun: Vector,
  ) {
    const solids = (this.solids = parts.flatMap(occluderOf));
    const turn = (this.intoSunAxes = between(towardSun, vector(0, 0, 1)));
    const turned = solids.map((each) => ({
      ...each,
      centre: rotate(turn, each.centre),
      rotation: multiply(turn, each.rotation),
    }));
    this.probed = new Nearby(boxesOf(solids), PROBE_REACH);
    this.touching = this.probed.withReach(0);
    this.sunward = new Nearby(boxesOf(turned), 0, SUN_RANGE);
  }

  /** 1 in the open. A probe `h` metres up that has anything nearer than `h` is occluded by the difference. */
  openness(point: Vector, normal: Vector): number {
    const { solids, nearest } = this;
    const { x, y, z } = addScaled(point, normal, PROBE_REACH + LIFT);
    const near = this.probed.at(x, y, z);
    for (let probe = 0; probe < nearest.length; probe++) nearest[probe] = 1;
    for (let i = 0; i < near.length; i++) {
      // Each probe's ball lies within the one before, so what misses one misses the rest.
      for (let probe = 0, share = 0; probe < nearest.length && share < 0.999; probe++) {
        const height = PROBE_HEIGHTS[probe];
        share = distanceTo(solids[near[i]], addScaled(point, normal, height)) / height;
        if (share < nearest[probe]) nearest[probe] = share;
      }
    }
    let open = 1;
    for (let probe = 0; probe < nearest.length; probe++) open -= PROBE_WEIGHTS[probe] * (1 - nearest[probe]);
    return open;
  }

  /** The box that a point on a surface is buried in, if any. */
  burial(point: Vector, normal: Vector): Solid | undefined {
    const above = addScaled(point, normal, LIFT);
    const near = this.touching.at(above.x, above.y, above.z);
    for (let i = 0; i < near.length; i++) {
      const solid = this.solids[near[i]];
      if (solid.shape === 'box' && distanceTo(solid, above) < 1e-6) return solid;
    }
    return undefined;
  }

  hideSunFrom(point: Vector): boolean {
    const { solids, towardSun, shading } = this;
    if (shading && rayDistance(shading, point, towardSun) < SUN_RANGE) return true;
    const { x, y, z } = rotate(this.intoSunAxes, point);
    const near = this.sunward.at(x, y, z);
    for (let i = 0; i < near.length; i++) {
      this.shading = solids[near[i]];
      if (rayDistance(this.shading, point, towardSun) < SUN_RANGE) return true;
    }
    this.shading = undefined;
    return false;
  }
}
