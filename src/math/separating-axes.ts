import { IDENTITY, isUnturned, rotateInto } from './quaternion';
import type { Solid } from './solid';
import { faceNormal, triangle, type Triangle } from './triangle';
import { clamp } from './scalar';
import { cos, sin } from './trig';
import { AXES as WORLD_AXES, vector, ZERO, type Vector } from './vector';

/** An axis-aligned box. */
export interface Box {
  centre: Vector;
  half: Vector;
}

/** Whatever a box can be swept against. */
export type Convex = Solid | Triangle;

/** With 12 directions round a cylinder, a box stops less than 1% of its radius early. */
const RADIAL_DIRECTIONS: readonly Vector[] = Array.from({ length: 12 }, (_, i) => vector(cos(i * 15), 0, sin(i * 15)));
const POINT: Solid = { shape: 'box', centre: ZERO, rotation: IDENTITY, half: ZERO };

/**
 * Iterates over the candidate separating axes of a box and a convex shape: their face normals, then the cross product
 * of each pair of edges. Most tests end at an early axis, so each is computed only when reached. This is the inner loop
 * of every sweep, so it uses scalars rather than vector objects, and one iterator of each kind serves every test.
 */
abstract class SeparatingAxes {
  /** The current axis, as a unit vector. */
  x = 0;
  y = 0;
  z = 0;
  /** The signed distance between the two shapes' centres along the axis. */
  start = 0;
  /** The distance between the centres at which the shapes just touch. */
  reach = 0;
  protected box: Box = POINT;
  private index = 0;
  private faceCount = 0;
  private edgeCount = 0;

  /** Advances to the next axis. False if there is none. */
  next(): boolean {
    while (this.index < this.faceCount + 3 * this.edgeCount) {
      this.selectAxis(this.index++);
      const { x, y, z } = this;
      const size = Math.sqrt(x * x + y * y + z * z);
      if (!(size >= 1e-6)) continue;
      this.x = x * (1 / size);
      this.y = y * (1 / size);
      this.z = z * (1 / size);
      const { half } = this.box;
      this.reach = Math.abs(this.x) * half.x + Math.abs(this.y) * half.y + Math.abs(this.z) * half.z;
      this.measure();
      return true;
    }
    return false;
  }

  protected abstract selectFace(face: number): void;
  protected abstract selectEdge(edge: number): void;
  /** Sets `start`, and adds the convex shape's half extent along the axis to `reach`. */
  protected abstract measure(): void;

  protected restart(box: Box, faceCount: number, edgeCount: number): this {
    this.box = box;
    this.index = 0;
    this.faceCount = faceCount;
    this.edgeCount = edgeCount;
    return this;
  }

  protected setAxis({ x, y, z }: Vector): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  private selectAxis(index: number): void {
    const pair = index - this.faceCount;
    if (pair < 0) {
      this.selectFace(index);
      return;
    }
    this.selectEdge((pair / 3) | 0);
    const { x, y, z } = this;
    const axis = WORLD_AXES[pair % 3];
    this.x = axis.y * z - axis.z * y;
    this.y = axis.z * x - axis.x * z;
    this.z = axis.x * y - axis.y * x;
  }
}

class TriangleAxes extends SeparatingAxes {
  private face = triangle(ZERO, ZERO, ZERO);

  between(box: Box, face: Triangle): this {
    this.face = face;
    return this.restart(box, 1 + WORLD_AXES.length, 3);
  }

  protected selectFace(face: number): void {
    this.setAxis(face === 0 ? (this.face.normal ?? faceNormal(this.face)) : WORLD_AXES[face - 1]);
  }

  protected selectEdge(edge: number): void {
    const { a, b, c } = this.face;
    const { centre } = this.box;
    const from = edge === 0 ? a : edge === 1 ? b : c;
    const to = edge === 0 ? b : edge === 1 ? c : a;
    const x = centre.x - from.x - (centre.x - to.x);
    const y = centre.y - from.y - (centre.y - to.y);
    const z = centre.z - from.z - (centre.z - to.z);
    const size = Math.sqrt(x * x + y * y + z * z);
    const factor = size > 1e-12 ? 1 / size : 0;
    this.x = x * factor;
    this.y = y * factor;
    this.z = z * factor;
  }

  protected measure(): void {
    const { x, y, z, face } = this;
    const { centre } = this.box;
    const a = (centre.x - face.a.x) * x + (centre.y - face.a.y) * y + (centre.z - face.a.z) * z;
    const b = (centre.x - face.b.x) * x + (centre.y - face.b.y) * y + (centre.z - face.b.z) * z;
    const c = (centre.x - face.c.x) * x + (centre.y - face.c.y) * y + (centre.z - face.c.z) * z;
    const least = Math.min(a, b, c);
    const most = Math.max(a, b, c);
    this.start = (least + most) / 2;
    this.reach += (most - least) / 2;
  }
}

/** A solid's face normals and edge directions, which depend only on its shape and rotation. */
interface Frame {
  /** Its own X, Y and Z. */
  axes: readonly Vector[];
  faces: readonly Vector[];
  edges: readonly Vector[];
}

const ALIGNED_BOX: Frame = { axes: WORLD_AXES, faces: WORLD_AXES, edges: [] };
const ALIGNED_CYLINDER = frameAbout(WORLD_AXES, RADIAL_DIRECTIONS, false);

// These three frames share their directions, which `frameOf` overwrites for each turned solid.
const AXES = WORLD_AXES.map(() => vector());
const RADIALS = RADIAL_DIRECTIONS.map(() => vector());
const TURNED_BOX = frameAbout(AXES, [AXES[0], AXES[2]], true);
const SQUARED_CYLINDER = frameAbout(AXES, RADIALS, false);
const TILTED_CYLINDER = frameAbout(AXES, RADIALS, true);

function frameAbout(axes: readonly Vector[], radials: readonly Vector[], hasRadialEdges: boolean): Frame {
  const own = [axes[1], ...radials];
  return { axes, faces: WORLD_AXES.concat(own), edges: hasRadialEdges ? own : [axes[1]] };
}

function frameOf({ shape, rotation }: Solid): Frame {
  if (isUnturned(rotation)) return shape === 'box' ? ALIGNED_BOX : ALIGNED_CYLINDER;
  for (let i = 0; i < AXES.length; i++) rotateInto(AXES[i], rotation, WORLD_AXES[i]);
  if (shape === 'box') return TURNED_BOX;
  for (let i = 0; i < RADIALS.length; i++) rotateInto(RADIALS[i], rotation, RADIAL_DIRECTIONS[i]);
  // Each radial direction is also a tangent of a cylinder's rim. If it is axis-aligned, the faces already cover those.
  const { x, y, z } = AXES[1];
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1 - 1e-12 ? SQUARED_CYLINDER : TILTED_CYLINDER;
}

class SolidAxes extends SeparatingAxes {
  private solid = POINT;
  private frame = ALIGNED_BOX;

  between(box: Box, solid: Solid): this {
    this.solid = solid;
    this.frame = frameOf(solid);
    return this.restart(box, this.frame.faces.length, this.frame.edges.length);
  }

  protected selectFace(face: number): void {
    this.setAxis(this.frame.faces[face]);
  }

  protected selectEdge(edge: number): void {
    this.setAxis(this.frame.edges[edge]);
  }

  protected measure(): void {
    const { x, y, z } = this;
    const { shape, centre, half } = this.solid;
    const { axes } = this.frame;
    const from = this.box.centre;
    const a = x * axes[0].x + y * axes[0].y + z * axes[0].z;
    const b = x * axes[1].x + y * axes[1].y + z * axes[1].z;
    const c = x * axes[2].x + y * axes[2].y + z * axes[2].z;
    const sideways = shape === 'box' ? Math.abs(a) * half.x + Math.abs(c) * half.z : Math.sqrt(a * a + c * c) * half.x;
    this.start = (from.x - centre.x) * x + (from.y - centre.y) * y + (from.z - centre.z) * z;
    this.reach = this.reach + sideways + Math.abs(b) * half.y;
  }
}

/** The axis from a sphere to the nearest point of the box decides overlap. The box's own serve when it holds the centre. */
class SphereAxes extends SeparatingAxes {
  private sphere = POINT;

  between(box: Box, sphere: Solid): this {
    this.sphere = sphere;
    return this.restart(box, WORLD_AXES.length + 1, 0);
  }

  protected selectFace(face: number): void {
    if (face < WORLD_AXES.length) {
      this.setAxis(WORLD_AXES[face]);
      return;
    }
    const { centre, half } = this.box;
    const from = this.sphere.centre;
    this.x = clamp(from.x, centre.x - half.x, centre.x + half.x) - from.x;
    this.y = clamp(from.y, centre.y - half.y, centre.y + half.y) - from.y;
    this.z = clamp(from.z, centre.z - half.z, centre.z + half.z) - from.z;
  }

  protected selectEdge(): void {
    throw new RangeError('A sphere has no edges.');
  }

  protected measure(): void {
    const { centre, half } = this.sphere;
    const from = this.box.centre;
    this.start = (from.x - centre.x) * this.x + (from.y - centre.y) * this.y + (from.z - centre.z) * this.z;
    this.reach += half.x;
  }
}

const [FOR_TRIANGLES, FOR_SOLIDS, FOR_SPHERES] = [new TriangleAxes(), new SolidAxes(), new SphereAxes()];

/** Valid until the next call. */
export function separatingAxes(box: Box, piece: Convex): SeparatingAxes {
  if (piece.shape === 'triangle') return FOR_TRIANGLES.between(box, piece);
  return piece.shape === 'sphere' ? FOR_SPHERES.between(box, piece) : FOR_SOLIDS.between(box, piece);
}
