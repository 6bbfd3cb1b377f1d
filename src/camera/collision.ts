import { around } from '../math/bounds';
import { rayDistance } from '../math/solid';
import { add, addScaled, distance, normalize, scale, subtract, UP, vector, type Vector } from '../math/vector';
import type { World } from '../world/world';
import { isSlight } from './slight';
import { nearRadius, type Lens } from './viewpoint';

/** How far a ball of radius `margin` gets along a unit direction, up to `far`. */
export type Clearance = (origin: Vector, direction: Vector, far: number, margin: number) => number;

/** The metres along a line between which a ball is in something. */
type Interval = readonly [enter: number, leave: number];

/** Each interval of a line that lies in something solid but slight. */
export type SlightCast = (origin: Vector, direction: Vector, far: number, margin: number) => Interval[];

/** Casts against what can be in a camera's way. None of them is stopped by a player. */
export interface Obstacles {
  /** Every solid but the rigid bodies. */
  fixed: Clearance;
  /** The solids that are not slight, and so do not turn see-through. */
  walls: Clearance;
  /** The walls that hide what is behind them. */
  opaque: Clearance;
  slight: SlightCast;
}

// In metres.
const LEAST_MARGIN = 0.2;
/** Stopping this much short of a wall keeps rounding from putting the camera, or the next cast, inside it. */
export const SKIN = 0.01;

/** What pulls a camera in: every solid but the player and those that it `passes`. */
function clearanceOf(world: World, passes: (id: number) => boolean): Clearance {
  return (origin, direction, far, margin) =>
    world.solids.cast(origin, direction, far, margin, (id) => !world.has(id, 'player') && !passes(id))?.distance ?? far;
}

function slightCastOf(world: World): SlightCast {
  return (origin, direction, far, margin) => {
    const end = addScaled(origin, direction, far);
    const { low, high } = around([origin, end]);
    const pad = scale(vector(1, 1, 1), 2 * margin);
    return world.solids
      .within(subtract(low, pad), add(high, pad))
      .filter((id) => isSlight(world, id))
      .map((id): Interval => {
        const solid = world.solids.outline(id);
        const enter = rayDistance(solid, origin, direction, margin);
        return [enter, far - rayDistance(solid, end, scale(direction, -1), margin)];
      })
      .filter(([enter]) => enter <= far);
  };
}

export function obstaclesOf(world: World): Obstacles {
  const isClear = (id: number): boolean => world.has(id, 'transparent') || world.columns.collider.grille[id] === 1;
  return {
    fixed: clearanceOf(world, (id) => world.has(id, 'body')),
    walls: clearanceOf(world, (id) => isSlight(world, id)),
    opaque: clearanceOf(world, (id) => isSlight(world, id) || isClear(id)),
    slight: slightCastOf(world),
  };
}

/** Keeps a camera with this lens out of solids. */
export class CameraCollider {
  private readonly margin: number;

  constructor(
    lens: Lens,
    private readonly clearance: Clearance,
    private readonly slight: SlightCast = () => [],
  ) {
    this.margin = Math.max(LEAST_MARGIN, nearRadius(lens));
  }

  /** How far it gets before a wall. */
  reach(from: Vector, along: Vector, far: number): number {
    return Math.max(0, this.clearance(from, along, far + SKIN, this.margin) - SKIN);
  }

  /** As near to a point as walls allow. */
  toward(from: Vector, to: Vector): Vector {
    const along = normalize(subtract(to, from));
    return addScaled(from, along, this.reach(from, along, distance(from, to)));
  }

  /**
   * `wanted` metres along a line that has no wall within `most`, unless that is inside something slight: then just
   * past it if there is room, and otherwise just before it.
   */
  rest(from: Vector, along: Vector, wanted: number, most = wanted): number {
    const intervals = this.slight(from, along, most + SKIN, this.margin);
    const isClear = (at: number): boolean => intervals.every(([enter, leave]) => at < enter || at > leave);
    if (isClear(wanted)) return wanted;
    const past = intervals.map(([, leave]) => leave + SKIN).filter((at) => at > wanted && at <= most && isClear(at));
    if (past.length > 0) return Math.min(...past);
    const before = intervals.map(([enter]) => enter - SKIN).filter((at) => at >= 0 && at < wanted && isClear(at));
    return before.length > 0 ? Math.max(...before) : wanted;
  }

  /** Whether a point is in something slight. */
  isInSlight(point: Vector): boolean {
    return this.slight(point, UP, 0, this.margin).length > 0;
  }

  /** How far it gets before a wall, without ending up inside anything. */
  extend(from: Vector, along: Vector, far: number): number {
    return this.rest(from, along, this.reach(from, along, far));
  }
}
