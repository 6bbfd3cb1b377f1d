import type { Quality } from '../../formats/settings';
import type { Bounds } from '../../math/bounds';
import { clamp } from '../../math/scalar';
import type { Vector } from '../../math/vector';

/** The metres within which a plot's `mid` and `near` faces are drawn. Its `far` faces always are. */
export interface CityDetail {
  mid: number;
  near: number;
  /** How far away the town's points of light are drawn. */
  glints: number;
}

/** Faces are sorted by the way they look: along +X, -X, +Y, -Y, +Z, -Z, or some other way. */
export const FACINGS = 7;

/** A plot's faces of one tier and one facing, as a stretch of the index buffer. */
export interface Run {
  start: number;
  end: number;
  /** An index into TIERS. */
  tier: number;
  facing: number;
  /** How far along its facing the hindmost face lies. An eye behind that sees none of them. */
  rear: number;
}

export interface Lot extends Bounds {
  centre: Vector;
  radius: number;
  runs: Run[];
}

export interface CityView {
  eye: Vector;
  sees(centre: Vector, radius: number): boolean;
  /** Whether faces that look away may be left out. */
  backFaces: boolean;
}

function gapTo({ low, high }: Bounds, { x, y, z }: Vector): number {
  return Math.hypot(x - clamp(x, low.x, high.x), y - clamp(y, low.y, high.y), z - clamp(z, low.z, high.z));
}

/** The runs worth drawing, nearest first. A `margin` in metres takes in what is about to be. */
export function chooseRuns(lots: readonly Lot[], view: CityView, detail: CityDetail, margin = 0): Run[] {
  const { eye } = view;
  const reach = [Infinity, detail.mid, detail.near];
  const along = [eye.x, -eye.x, eye.y, -eye.y, eye.z, -eye.z, Infinity];
  const seen: { lot: Lot; gap: number }[] = [];
  for (const lot of lots) {
    const gap = gapTo(lot, eye);
    // A turn of the head sweeps further at a distance.
    if (view.sees(lot.centre, lot.radius + margin * (1 + gap / 150))) seen.push({ lot, gap });
  }
  const chosen: Run[] = [];
  for (const { lot, gap } of seen.sort((a, b) => a.gap - b.gap)) {
    for (const run of lot.runs) {
      const isBehind = view.backFaces && along[run.facing] + margin < run.rear;
      if (gap - margin < reach[run.tier] && !isBehind) chosen.push(run);
    }
  }
  return chosen;
}

export const CITY_DETAIL: Record<Quality, CityDetail> = {
  high: { mid: 900, near: 380, glints: 1400 },
  medium: { mid: 600, near: 220, glints: 1000 },
  basic: { mid: 180, near: 40, glints: 600 },
};
