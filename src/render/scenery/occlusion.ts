import { rotate, unrotate } from '../../math/quaternion';
import { distanceTo, type Solid } from '../../math/solid';
import {
  add,
  addScaled,
  AXES,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  toTriple,
  vector,
  type Vector,
} from '../../math/vector';

/** With the sides of the view, these fill the bits of a small integer. */
const MOST_BOXES = 20;
/** A box that fills fewer steradians than this hides too little to be worth testing against. */
const SMALLEST = 0.02;

/**
 * The space that an eye cannot see, as convex volumes: what is outside each side of its view, and what is behind each of
 * the boxes that look largest. A triangle with all its corners in one volume is hidden. A set of volumes has a bit for each.
 */
export class Occlusion {
  private all = 0;
  /** For each plane: its normal, which points into its volume, and how far along that it lies. */
  private readonly planes: number[] = [];
  /** Where each volume's planes start, and where the last end. */
  private readonly starts = [0];

  /** `sides` are the outward normals of planes through the eye. A box within `near` metres of it may be cut open. */
  constructor(
    readonly eye: Vector,
    sides: readonly Vector[],
    boxes: readonly Solid[],
    near: number,
  ) {
    for (const side of sides) {
      this.addPlane(side, eye);
      this.endVolume();
    }
    const sized: { box: Solid; size: number }[] = [];
    for (const box of boxes) {
      const size = this.sizeOf(box);
      if (size > SMALLEST && distanceTo(box, eye) > near) sized.push({ box, size });
    }
    for (const { box } of sized.sort((a, b) => b.size - a.size))
      if (this.starts.length <= sides.length + MOST_BOXES && !this.hidesBox(box)) this.addBehind(box);
  }

  /** Those `among` the volumes that hold all of a ball. With a negative radius, those that may touch it. */
  holding({ x, y, z }: Vector, radius: number, among = this.all): number {
    const { planes, starts } = this;
    for (let left = among; left !== 0; left &= left - 1) {
      const volume = 31 - Math.clz32(left & -left);
      for (let at = starts[volume]; at < starts[volume + 1]; at += 4) {
        if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3] >= radius) continue;
        among ^= 1 << volume;
        break;
      }
    }
    return among;
  }

  /** Roughly the steradians that a box fills. */
  private sizeOf({ centre, rotation, half }: Solid): number {
    const radius = length(half);
    if (2 * radius * radius < SMALLEST * Math.max(0, distance(centre, this.eye) - radius) ** 2) return 0;
    if (this.holding(centre, radius) !== 0) return 0;
    const { x, y, z } = unrotate(rotation, subtract(this.eye, centre));
    const gap = vector(
      Math.max(0, Math.abs(x) - half.x),
      Math.max(0, Math.abs(y) - half.y),
      Math.max(0, Math.abs(z) - half.z),
    );
    const area = (4 * dot(gap, vector(half.y * half.z, half.x * half.z, half.x * half.y))) / length(gap);
    return area / (dot(gap, gap) + area / 2);
  }

  private hidesBox({ centre, rotation, half }: Solid): boolean {
    let among = this.all;
    for (let i = 0; i < 8 && among !== 0; i++) {
      const corner = vector(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y, i & 4 ? half.z : -half.z);
      among = this.holding(add(centre, rotate(rotation, corner)), 0, among);
    }
    return among !== 0;
  }

  /** Behind the faces that look toward the eye, and within the edges where those meet the others. */
  private addBehind({ centre, rotation, half }: Solid): void {
    const { eye } = this;
    const faces = toTriple(half).flatMap((reach, axis) =>
      [1, -1].map((side) => {
        const normal = rotate(rotation, scale(AXES[axis], side));
        const middle = addScaled(centre, normal, reach);
        return { axis, reach, normal, middle, isFront: dot(normal, subtract(eye, middle)) > 0 };
      }),
    );
    for (const front of faces.filter(({ isFront }) => isFront)) {
      this.addPlane(scale(front.normal, -1), front.middle);
      for (const back of faces.filter(({ axis, isFront }) => !isFront && axis !== front.axis)) {
        const toEdge = subtract(addScaled(front.middle, back.normal, back.reach), eye);
        this.addPlane(cross(toEdge, cross(back.normal, front.normal)), eye);
      }
    }
    this.endVolume();
  }

  private addPlane(inward: Vector, through: Vector): void {
    const normal = normalize(inward);
    this.planes.push(normal.x, normal.y, normal.z, dot(normal, through));
  }

  private endVolume(): void {
    this.all = 2 * this.all + 1;
    this.starts.push(this.planes.length);
  }
}
