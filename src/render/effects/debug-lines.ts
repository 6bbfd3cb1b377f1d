import { boxOf, mayReach } from '../../components/core/solid';
import { around, type Bounds } from '../../math/bounds';
import { trianglesNear, type PlacedMesh } from '../../math/placed-mesh';
import { IDENTITY, rotate, unrotate } from '../../math/quaternion';
import { distanceTo, type Solid } from '../../math/solid';
import type { Triangle } from '../../math/triangle';
import type { TriangleMesh } from '../../math/triangle-mesh';
import { add, addScaled, distance, mix, scale, subtract, vector, ZERO, type Vector } from '../../math/vector';
import type { Frame } from '../frame';

// In metres.
const REACH = 30;
const TOUCH = 0.03;
export const MOST_SHAPES = 1500;
export const MOST_BOXES = 600;
const UNMOVED = { origin: ZERO, rotation: IDENTITY };

export type LineKind = 'fixed' | 'moving' | 'volume' | 'contact' | 'hierarchy' | 'entered' | 'tested';
export type Trace = (paths: Vector[][], ink: LineKind) => void;

/** A circle round each axis. */
function sphereOutline({ centre, half }: Solid): Vector[][] {
  const circle = Array.from({ length: 25 }, (_, i) => [Math.sin((Math.PI * i) / 12), Math.cos((Math.PI * i) / 12)]);
  return [
    circle.map(([a, b]) => vector(0, a, b)),
    circle.map(([a, b]) => vector(a, 0, b)),
    circle.map(([a, b]) => vector(a, b, 0)),
  ].map((path) => path.map((way) => addScaled(centre, way, half.x + 0.01)));
}

/** Two rims and the uprights between them. A box is a four-sided one. */
function outline(solid: Solid): Vector[][] {
  const { shape, centre, rotation, half } = solid;
  if (shape === 'sphere') return sphereOutline(solid);
  const [sides, radius, phase] = shape === 'box' ? [4, Math.SQRT2, 0.5] : [16, 1, 0];
  const rim = (y: number): Vector[] =>
    Array.from({ length: sides + 1 }, (_, i) => {
      const angle = (2 * Math.PI * (i + phase)) / sides;
      // Slightly larger than the shape, to stand clear of its surface.
      const local = vector(Math.sin(angle) * radius * (half.x + 0.01), y, Math.cos(angle) * radius * (half.z + 0.01));
      return add(centre, rotate(rotation, local));
    });
  const [bottom, top] = [rim(-half.y - 0.01), rim(half.y + 0.01)];
  return [bottom, top, ...bottom.slice(1).map((corner, i) => [corner, top[i + 1]])];
}

export function boxOutline(
  { low, high }: Bounds,
  { origin, rotation }: Omit<PlacedMesh, 'mesh'> = UNMOVED,
): Vector[][] {
  const centre = add(origin, rotate(rotation, mix(low, high, 0.5)));
  return outline({ shape: 'box', centre, rotation, half: scale(subtract(high, low), 0.5) });
}

/** Drawn slightly toward the eye, to stand clear of their own surface. */
export function edges(triangles: readonly Triangle[], eye: Vector): Vector[][] {
  return triangles.map(({ a, b, c }) => [a, b, c, a].map((corner) => mix(corner, eye, 0.01)));
}

function nearest<Item>(items: readonly Item[], most: number, away: (item: Item) => number): readonly Item[] {
  if (items.length <= most) return items;
  const distances = Float64Array.from(items, away);
  const furthest = distances.toSorted()[most - 1];
  return items.filter((_, i) => distances[i] <= furthest).slice(0, most);
}

/** Colliders, volumes and the contacts of bodies near the camera. A mesh shows its triangles. */
export function traceColliders({ world, viewpoint: { position: eye } }: Frame, trace: Trace): void {
  const { columns, solids } = world;
  const near = (name: 'volume' | 'body'): number[] =>
    world
      .having(name)
      .filter((id) => mayReach(columns, id, eye, REACH))
      .slice(0, MOST_SHAPES);
  const region = around([eye], REACH);
  const colliders = solids.within(region.low, region.high).filter((id) => distanceTo(solids.outline(id), eye) < REACH);
  for (const id of colliders.slice(0, MOST_SHAPES)) {
    const placed = solids.meshOf(id);
    const paths = placed
      ? edges(
          nearest(trianglesNear(placed, region), MOST_SHAPES, ({ a }) => distance(a, eye)),
          eye,
        )
      : outline(solids.outline(id));
    trace(paths, world.has(id, 'velocity') ? 'moving' : 'fixed');
  }
  for (const id of near('volume')) trace(outline(boxOf(columns, id)), 'volume');
  for (const { point, normal } of near('body').flatMap((id) => world.physics.touching(id, TOUCH)))
    trace([...boxOutline(around([point], 0.05)), [point, addScaled(point, normal, 1.4)]], 'contact');
}

/** Draws the nearest boxes at one depth of every mesh's hierarchy. */
export class HierarchyLines {
  /** A deep level of a large mesh is too many boxes to list on every frame. */
  private readonly listed = new WeakMap<TriangleMesh, { depth: number; boxes: Bounds[] }>();

  trace({ world, viewpoint, debug: { depth } }: Frame, trace: Trace): void {
    const meshes = world.having('collider').flatMap((id) => world.solids.meshOf(id) ?? []);
    for (const placed of meshes) {
      const eye = unrotate(placed.rotation, subtract(viewpoint.position, placed.origin));
      const away = ({ low, high }: Bounds): number => distance(mix(low, high, 0.5), eye);
      for (const box of nearest(this.boxesOf(placed.mesh, depth), Math.ceil(MOST_BOXES / meshes.length), away))
        trace(boxOutline(box, placed), 'hierarchy');
    }
  }

  private boxesOf(mesh: TriangleMesh, depth: number): Bounds[] {
    const known = this.listed.get(mesh);
    const boxes = known?.depth === depth ? known.boxes : mesh.boxesAt(depth);
    this.listed.set(mesh, { depth, boxes });
    return boxes;
  }
}
