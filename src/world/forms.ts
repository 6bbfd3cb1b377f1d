import { getVector } from '../ecs/field';
import type { Columns } from '../ecs/registry';
import { boxOf, solidOf, type fitted } from '../components/core/solid';
import type { PlacedMesh } from '../math/placed-mesh';
import { rotate } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { add, scale, subtract } from '../math/vector';
import type { Geometry } from './geometry';

/** An entity's shape in world space. It is shared, so none of it may be changed. */
export interface WorldShape {
  /** The box that its position, rotation and size give. */
  readonly box: Solid;
  /** A collider's own box or cylinder, or the box round any other entity. */
  readonly outline: Solid;
  readonly placed: PlacedMesh | undefined;
  /** What to sweep against, if there is no mesh. */
  readonly pieces: readonly [Solid];
}

type Shape = Parameters<typeof fitted>[0];

interface Kept extends WorldShape {
  readonly shape: Shape;
  readonly geometry: Geometry | undefined;
}

export function outlineOf(box: Solid, { bounds }: Geometry): Solid {
  const { centre, rotation } = box;
  const half = scale(subtract(bounds.high, bounds.low), 0.5);
  return { shape: 'box', centre: add(centre, rotate(rotation, add(bounds.low, half))), rotation, half };
}

export function place({ centre, rotation }: Solid, geometry: Geometry | undefined): PlacedMesh | undefined {
  return geometry?.mesh && { mesh: geometry.mesh, origin: centre, rotation, met: new Map() };
}

/** The triangles that Havok meets one by one. It takes a hull as one piece. */
export function concaveMeshOf(box: Solid, geometry: Geometry, isLoose: boolean): PlacedMesh | undefined {
  return geometry.convex || (isLoose && geometry.hullWhenLoose) ? undefined : place(box, geometry);
}

/** Caches an entity's form until its arrays change, so that moves need not be reported. */
export class Forms {
  private readonly kept = new Map<number, Kept>();

  constructor(private readonly columns: Columns) {}

  of(id: number, shape: Shape, geometry: Geometry | undefined): WorldShape {
    const kept = this.kept.get(id);
    if (kept?.shape === shape && kept.geometry === geometry && this.stillFills(id, kept.box)) return kept;

    const box = this.boxAfter(id, kept?.box);
    const solid = shape === 'box' ? box : solidOf(this.columns, id);
    const outline = geometry ? outlineOf(box, geometry) : solid;
    const made: Kept = { outline, placed: place(box, geometry), pieces: [solid], box, shape, geometry };
    this.kept.set(id, made);
    return made;
  }

  /** Exact comparisons, or a result would depend on earlier queries. */
  private stillFills(id: number, box: Solid): boolean {
    return this.isAt(id, box) && this.isAlike(id, box);
  }

  /** Most things that move do not turn, and can keep the rest of their box. */
  private boxAfter(id: number, old: Solid | undefined): Solid {
    if (!old || !this.isAlike(id, old)) return boxOf(this.columns, id);
    return { shape: 'box', centre: getVector(this.columns.position, id), rotation: old.rotation, half: old.half };
  }

  private isAt(id: number, { centre }: Solid): boolean {
    const { x, y, z } = this.columns.position;
    return Object.is(centre.x, x[id]) && Object.is(centre.y, y[id]) && Object.is(centre.z, z[id]);
  }

  private isAlike(id: number, { rotation: turn, half }: Solid): boolean {
    const { rotation, size } = this.columns;
    return (
      Object.is(turn.x, rotation.x[id]) &&
      Object.is(turn.y, rotation.y[id]) &&
      Object.is(turn.z, rotation.z[id]) &&
      Object.is(turn.w, rotation.w[id]) &&
      half.x === size.x[id] / 2 &&
      half.y === size.y[id] / 2 &&
      half.z === size.z[id] / 2
    );
  }
}
