import type { BoxTree, Cast } from '../math/box-tree';
import { castAtMesh, type MeshHit } from '../math/placed-mesh';
import { rayDistance } from '../math/solid';
import { vector, ZERO, type Vector } from '../math/vector';
import type { WorldShape } from './forms';

export interface Ball {
  centre: Vector;
  radius: number;
}

export type EntityHit = MeshHit & { id: number };

interface Colliders {
  formOf(id: number): WorldShape;
  serialOf(id: number): number;
}

const NOTHING = (): boolean => false;

/** Finds the first hit along a ray among the colliders that it is given. It can be reused, so rays allocate little. */
export class Casting implements Cast {
  hit: EntityHit | undefined;
  /** It holds everything that the ray could meet. */
  readonly ball = { centre: vector(), radius: 0 };
  origin: Vector = ZERO;
  readonly inverse = vector();
  pad = 0;
  nearest = 0;
  private direction: Vector = ZERO;
  private far = 0;
  private margin = 0;
  private blocks: (id: number) => boolean = NOTHING;

  constructor(private readonly colliders: Colliders) {}

  aim(origin: Vector, direction: Vector, far: number, margin: number, blocks: (id: number) => boolean): void {
    const { inverse, ball } = this;
    this.hit = undefined;
    this.origin = origin;
    this.direction = direction;
    this.far = far;
    this.margin = margin;
    this.blocks = blocks;
    // A turned box grown by the margin reaches up to √3 times as far at its corners.
    this.pad = margin * 1.75 + 1e-9;
    inverse.x = 1 / direction.x;
    inverse.y = 1 / direction.y;
    inverse.z = 1 / direction.z;
    ball.centre.x = origin.x + (direction.x * far) / 2;
    ball.centre.y = origin.y + (direction.y * far) / 2;
    ball.centre.z = origin.z + (direction.z * far) / 2;
    ball.radius = far / 2 + this.pad;
  }

  through(tree: BoxTree): void {
    this.nearest = this.far;
    tree.follow(this);
  }

  measure(id: number): number {
    if (!this.blocks(id)) return Infinity;
    const { colliders, origin, direction, far, margin, hit } = this;
    const { placed, pieces } = colliders.formOf(id);
    const met = placed && castAtMesh(placed, origin, direction, far, margin);
    const distance = met ? met.distance : rayDistance(pieces[0], origin, direction, margin);
    // A tie goes to the older entity, whatever order they are tested in.
    const wins = hit
      ? distance < hit.distance || (distance === hit.distance && colliders.serialOf(id) < colliders.serialOf(hit.id))
      : distance <= far;
    if (wins) this.hit = met?.normal ? { id, distance, normal: met.normal } : { id, distance };
    return distance;
  }
}
