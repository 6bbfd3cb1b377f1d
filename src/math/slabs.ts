import { isUnturned, rotate } from './quaternion';
import type { Solid } from './solid';
import { faceNormal, type Triangle } from './triangle';
import { cos, sin } from './trig';
import { normalize, subtract, vector, type Vector } from './vector';

/** A box that is square to the world. */
export interface Box {
  centre: Vector;
  half: Vector;
}

/** Whatever a box can be swept against. */
export type Convex = Solid | Triangle;

const WORLD_AXES: readonly Vector[] = [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)];
/** With 12 directions round a cylinder, a box stops less than 1% of its radius early. */
const SPOKES: readonly Vector[] = Array.from({ length: 12 }, (_, i) => vector(cos(i * 15), 0, sin(i * 15)));
const NONE: readonly Vector[] = [];

/**
 * Goes through the directions that could part a box and a piece: across their faces, then across each edge of one and
 * each edge of the other. Most tests end at an early one, so each is worked out only when it is reached. This is the
 * hot loop of every sweep, so it is in plain numbers.
 */
export abstract class Slabs {
  /** The unit direction. */
  x = 0;
  y = 0;
  z = 0;
  /** How far apart the two middles are along it. */
  start = 0;
  /** How far apart they are when the two just touch. */
  reach = 0;
  private index = 0;

  constructor(
    protected readonly box: Box,
    private readonly faces: readonly Vector[],
  ) {}

  /** Moves on to the next direction, if there is one. */
  next(): boolean {
    while (this.aim(this.index++)) {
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

  /** The directions of the piece's edges. */
  protected abstract edges(): readonly Vector[];

  /** Sets `start`, and adds the piece's share to `reach`. */
  protected abstract measure(): void;

  private aim(index: number): boolean {
    if (index < this.faces.length) {
      ({ x: this.x, y: this.y, z: this.z } = this.faces[index]);
      return true;
    }
    const pair = index - this.faces.length;
    const edges = this.edges();
    if (pair >= edges.length * 3) return false;
    const axis = WORLD_AXES[pair % 3];
    const edge = edges[(pair / 3) | 0];
    this.x = axis.y * edge.z - axis.z * edge.y;
    this.y = axis.z * edge.x - axis.x * edge.z;
    this.z = axis.x * edge.y - axis.y * edge.x;
    return true;
  }
}

class TriangleSlabs extends Slabs {
  private sides: readonly Vector[] | undefined;

  constructor(
    box: Box,
    private readonly face: Triangle,
  ) {
    super(box, [faceNormal(face), WORLD_AXES[0], WORLD_AXES[1], WORLD_AXES[2]]);
  }

  protected edges(): readonly Vector[] {
    const { a, b, c } = this.face;
    return (this.sides ??= [this.side(a, b), this.side(b, c), this.side(c, a)]);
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

  private side(from: Vector, to: Vector): Vector {
    const { centre } = this.box;
    return normalize(subtract(subtract(centre, from), subtract(centre, to)));
  }
}

/** What depends only on a solid's shape and on how it is turned. */
interface Frame {
  /** Its own X, Y and Z. */
  axes: readonly Vector[];
  faces: readonly Vector[];
  edges: readonly Vector[];
}

const SQUARE_BOX: Frame = { axes: WORLD_AXES, faces: WORLD_AXES, edges: NONE };
const SQUARE_CYLINDER = frameAbout('cylinder', WORLD_AXES, SPOKES);

function frameAbout(shape: Solid['shape'], axes: readonly Vector[], spokes: readonly Vector[]): Frame {
  const up = axes[1];
  // A cylinder's rim runs along every spoke somewhere, unless it stands square, when the spokes already cover it.
  const isSquare = Math.max(Math.abs(up.x), Math.abs(up.y), Math.abs(up.z)) > 1 - 1e-12;
  const own = [up].concat(spokes);
  return { axes, faces: WORLD_AXES.concat(own), edges: shape === 'box' || !isSquare ? own : [up] };
}

function frameOf({ shape, rotation }: Solid): Frame {
  if (isUnturned(rotation)) return shape === 'box' ? SQUARE_BOX : SQUARE_CYLINDER;
  const axes = WORLD_AXES.map((axis) => rotate(rotation, axis));
  const spokes = shape === 'box' ? [axes[0], axes[2]] : SPOKES.map((spoke) => rotate(rotation, spoke));
  return frameAbout(shape, axes, spokes);
}

class SolidSlabs extends Slabs {
  constructor(
    box: Box,
    private readonly solid: Solid,
    private readonly frame: Frame,
  ) {
    super(box, frame.faces);
  }

  protected edges(): readonly Vector[] {
    return this.frame.edges;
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

export function slabsBetween(box: Box, piece: Convex): Slabs {
  return piece.shape === 'triangle' ? new TriangleSlabs(box, piece) : new SolidSlabs(box, piece, frameOf(piece));
}
