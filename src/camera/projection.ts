import { rotate } from '../math/quaternion';
import type { Solid } from '../math/solid';
import { add, addScaled, dot, mix, normalize, subtract, vector, type Vector } from '../math/vector';
import { axesOf, halfHeightOf, type Shot } from './viewpoint';

/** A point of the picture, from its top left. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Ray {
  origin: Vector;
  direction: Vector;
}

export type Segment = readonly [Vector, Vector];

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];

export function cornersOf({ centre, rotation, half }: Solid): Vector[] {
  return CORNERS.map((bits) =>
    add(
      centre,
      rotate(rotation, vector(bits & 1 ? half.x : -half.x, bits & 2 ? half.y : -half.y, bits & 4 ? half.z : -half.z)),
    ),
  );
}

export function edgesOf(box: Solid): Segment[] {
  const corners = cornersOf(box);
  return CORNERS.flatMap((bits) =>
    [1, 2, 4].filter((axis) => !(bits & axis)).map((axis): Segment => [corners[bits], corners[bits | axis]]),
  );
}

/** Converts between the world and a picture of this `width` and `height`, in any units. */
export class Projection {
  readonly eye: Vector;
  readonly axes: ReturnType<typeof axesOf>;
  private readonly up: number;
  private readonly across: number;

  constructor(
    readonly shot: Shot,
    readonly width = 1,
    readonly height = 1,
  ) {
    this.eye = shot.viewpoint.position;
    this.axes = axesOf(shot.viewpoint);
    this.up = halfHeightOf(shot.lens);
    this.across = this.up * shot.lens.aspect;
  }

  rayAt({ x, y }: Pixel): Ray {
    const [right, up, ahead] = this.axes;
    const aside = addScaled(ahead, right, ((2 * x) / this.width - 1) * this.across);
    return { origin: this.eye, direction: normalize(addScaled(aside, up, (1 - (2 * y) / this.height) * this.up)) };
  }

  /** Undefined for a point behind the camera. */
  pixelOf(point: Vector): Pixel | undefined {
    const seen = this.toView(point);
    return seen.z < this.shot.lens.near ? undefined : this.flatten(seen);
  }

  /** The metres that one unit of the picture's height spans at a point. */
  scaleAt(point: Vector): number {
    return (2 * this.up * Math.max(this.shot.lens.near, this.toView(point).z)) / this.height;
  }

  /** As an SVG path, without what is behind the camera. */
  pathOf(segments: readonly Segment[]): string {
    const { near } = this.shot.lens;
    const end = (own: Vector, other: Vector): string => {
      const { x, y } = this.flatten(own.z < near ? mix(own, other, (near - own.z) / (other.z - own.z)) : own);
      return `${x.toFixed(4)} ${y.toFixed(4)}`;
    };
    return segments
      .map((ends) => ends.map((each) => this.toView(each)))
      .filter(([a, b]) => Math.max(a.z, b.z) > near)
      .map(([a, b]) => `M${end(a, b)}L${end(b, a)}`)
      .join('');
  }

  private toView(point: Vector): Vector {
    const offset = subtract(point, this.eye);
    return vector(dot(offset, this.axes[0]), dot(offset, this.axes[1]), dot(offset, this.axes[2]));
  }

  private flatten({ x, y, z }: Vector): Pixel {
    return { x: (0.5 + x / z / this.across / 2) * this.width, y: (0.5 - y / z / this.up / 2) * this.height };
  }
}
