import { normalsAt } from '../../math/solid';
import {
  add,
  addScaled,
  alongPlane,
  cross,
  dot,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  type Vector,
} from '../../math/vector';
import type { World } from '../../world/world';

/** A place on a cable's centre line, and the normal of the surface that it lies on from there. */
export interface Spot {
  point: Vector;
  normal: Vector;
}

/** Where one step leads. `fold` goes round an edge or a corner, `bore` through a wall, and `span` over a gap. */
export interface Move extends Spot {
  kind: 'run' | 'fold' | 'bore' | 'span';
  heading: Vector;
}

interface Contact extends Spot {
  id: number;
  distance: number;
}

/** Metres from a surface to a cable's centre line. */
export const OFFSET = 0.035;
/** A cable runs straight over a step of less than this many metres. */
const FLUSH = 0.03;
const THICKEST_WALL = 1.5;
const WIDEST_GAP = 30;
/** A surface whose normal points up or down by more than this is a floor or a ceiling. */
export const LEVEL = 0.6;

/** The four directions that a cable may take over a surface. On a floor they follow the world's X and Z. */
export function headingsOn(normal: Vector): Vector[] {
  const side = normalize(cross(UP, normal));
  const two =
    Math.abs(normal.y) > LEVEL
      ? [vector(1, -normal.x / normal.y, 0), vector(0, -normal.z / normal.y, 1)].map(normalize)
      : [side, cross(normal, side)];
  return [...two, ...two.map((each) => scale(each, -1))];
}

/** Probes the surfaces that a cable can be fixed to: those that are drawn, and never move or break. */
export class Surfaces {
  /** A count of the rays cast and the boxes tested, which bounds the time spent however many solids overlap. */
  work = 0;
  private readonly fit: ReadonlySet<number>;

  /** Once `work` passes `mostWork`, rays meet nothing. */
  constructor(
    private readonly world: World,
    private readonly mostWork: number,
  ) {
    const still = world.entities.select(['collider'], ['velocity', 'sliding', 'fragile'])();
    this.fit = new Set(still.filter((id) => world.has(id, 'renderable') || world.geometryOf(id)));
  }

  /** The point on the first surface along a ray. From inside a solid, the distance is 0. */
  cast(from: Vector, way: Vector, range: number, accepts: (id: number) => boolean = () => true): Contact | undefined {
    const { solids } = this.world;
    if (this.work++ > this.mostWork) return undefined;
    const blocks = (id: number): boolean => {
      this.work++;
      return this.fit.has(id) && accepts(id);
    };
    const hit = solids.cast(from, way, range, 0, blocks, []);
    if (!hit) return undefined;
    const point = addScaled(from, way, hit.distance);
    const normals = hit.normal ? [hit.normal] : normalsAt(solids.outline(hit.id), point);
    const normal = normals.reduce((a, b) => (dot(b, way) < dot(a, way) ? b : a));
    return { id: hit.id, distance: hit.distance, point, normal: dot(normal, way) > 0 ? scale(normal, -1) : normal };
  }

  /** Where a cable can get to by going up to `step` metres along `heading`. */
  moves(from: Spot, heading: Vector, step: number): Move[] {
    const { point, normal } = from;
    const wall = this.cast(point, heading, step + OFFSET);
    if (wall) return wall.distance > 0 ? [this.climb(from, heading, wall), ...this.bore(from, heading, wall)] : [];

    const ahead = addScaled(point, heading, step);
    const ground = this.cast(ahead, scale(normal, -1), OFFSET + step + FLUSH);
    const isFlush = ground && Math.abs(ground.distance - OFFSET) < FLUSH;
    const beneath = addScaled(ahead, normal, -OFFSET - FLUSH);
    const edge = isFlush ? undefined : this.cast(beneath, scale(heading, -1), step + 2 * OFFSET);
    if (edge && edge.distance > 0 && dot(edge.normal, normal) < LEVEL)
      return [this.descend(from, heading, edge), ...this.span(from, heading, beneath)];
    if (!ground) return [];
    return [{ kind: 'run', point: addScaled(ahead, normal, OFFSET - ground.distance), normal: ground.normal, heading }];
  }

  /** Whether something stands within `room` metres to either side of a cable. */
  isCramped({ point, normal }: Spot, heading: Vector, room: number): boolean {
    const side = normalize(cross(normal, heading));
    return this.cast(addScaled(point, side, -room), side, 2 * room) !== undefined;
  }

  private climb({ point, normal }: Spot, heading: Vector, wall: Contact): Move {
    const short = Math.min(wall.distance, OFFSET / Math.max(0.05, -dot(heading, wall.normal)));
    return {
      kind: dot(normal, wall.normal) > LEVEL ? 'run' : 'fold',
      point: addScaled(point, heading, wall.distance - short),
      normal: wall.normal,
      heading: normalize(alongPlane(add(heading, normal), wall.normal)),
    };
  }

  private descend({ normal }: Spot, heading: Vector, edge: Contact): Move {
    return {
      kind: 'fold',
      point: addScaled(addScaled(edge.point, heading, OFFSET), normal, OFFSET + FLUSH),
      normal: edge.normal,
      heading: normalize(alongPlane(subtract(heading, normal), edge.normal)),
    };
  }

  private bore({ normal }: Spot, heading: Vector, wall: Contact): Move[] {
    const beyond = addScaled(wall.point, heading, THICKEST_WALL);
    const exit = this.cast(beyond, scale(heading, -1), THICKEST_WALL, (id) => id === wall.id);
    if (!exit || exit.distance === 0) return [];
    return [{ kind: 'bore', point: addScaled(exit.point, heading, OFFSET), normal, heading }];
  }

  private span({ normal }: Spot, heading: Vector, beneath: Vector): Move[] {
    const far = normal.y > LEVEL ? this.cast(beneath, heading, WIDEST_GAP) : undefined;
    if (!far) return [];
    const point = addScaled(addScaled(far.point, heading, -2 * OFFSET), normal, OFFSET + FLUSH);
    return [{ kind: 'span', point, normal, heading }];
  }
}
